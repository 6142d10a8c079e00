import type { Root } from 'hast'
import type { Diagnostic, Position } from '../common/diagnostic'
import type { BaseSource, Layers } from './layers'

export interface SourceFile {
  /** Relative to the book, with forward slashes. */
  path: string
  text: string
}

/** A book as read from disk, before anything is parsed. */
export interface BookSource {
  /** The folder's or the single file's name, which stands in for a missing id and title. */
  name: string
  files: SourceFile[]
  /** The example characters in the book's `characters` folder, then those of its bases. */
  characters: SourceFile[]
  /** The paths of the book's pictures. Without it, every local picture is taken to exist. */
  images?: string[]
  /** What its `mkdocs.yml` says of its title and chapters, written as a `SUMMARY.md`. */
  summary?: SourceFile
  /** Files that could not be read. */
  diagnostics: Diagnostic[]
  /** The books that it extends, however remotely, the lowest first. */
  bases?: BaseSource[]
}

/** A compiled book. It is plain data, so it can cross from a worker. */
export interface Book {
  info: BookInfo
  /** In reading order. Their depths make the outline. */
  sections: Section[]
  tables: Table[]
  terms: Term[]
  values: InlineValue[]
  rulesBlocks: RulesBlock[]
  links: Link[]
  diagnostics: Diagnostic[]
  /** Set for house rules. `baseOf(layers.bases, file)` tells whose a section or file is. */
  layers?: Layers
}

export interface BookInfo {
  id: string
  title: string
  version?: string
  description?: string
  credits?: string
  language?: string
  /** Set when its text runs from right to left. It is worked out, and is no setting. */
  direction?: 'rtl'
  /** `point` or `comma`: the mark before the fraction in its tables' numbers. */
  decimals?: string
  /** A colour such as `#8a2b3c`. */
  accent?: string
  /** `shown` when rules blocks are part of what is read, as in a manual. They are otherwise folded. */
  rules?: string
  /** The path in the book of the picture on its printed cover. */
  cover?: string
  /** The ids of the books that it lies on. */
  extends?: string[]
}

export type BreakKind = 'page' | 'column'
export type CoverKind = 'front' | 'inside' | 'part' | 'back'

/** Where the writer ended a page or a column, in lines below its section's `line`. */
export interface LayoutBreak {
  kind: BreakKind
  line: number
}

/** A heading and everything up to the next heading, or what stands before a file's first one. */
export interface Section extends Position {
  /** Unique in the book, and made from names, never from offsets. */
  id: string
  title: string
  /** 1 to 6. */
  depth: number
  parentId?: string
  /** Other names for the page that this section opens, from its front matter. */
  aliases?: string[]
  endLine: number
  /** Set for the text above a file's first heading. */
  isUnheaded?: boolean
  /** For a section at the top of the outline, the part of the book that a summary puts it in. */
  part?: string
  /** Set when the section is a cover page, as Homebrewery has them. */
  cover?: CoverKind
  breaks?: LayoutBreak[]
  /**
   * Sanitised, and without the heading itself. No element has an id, a style or a `src`.
   *
   * | Element                   | Is                                                            |
   * | ------------------------- | ------------------------------------------------------------- |
   * | any block, `tr`           | at `dataLine` lines below the section's `line`                |
   * | `code[dataValue]`         | an inline value, as typed                                     |
   * | `pre > .language-rules`   | a rules block                                                 |
   * | `aside[dataCallout]`      | a callout; its first child is `p.callout-title`               |
   * | `aside[dataUntitled]`     | a callout whose title is only the name of its kind            |
   * | `[dataStats]`             | what would be an entry's subtitle, fields or scores           |
   * | `[dataForGm]`             | a cell or a list item that players do not get                 |
   * | `caption`, `p.caption`    | the name of a table, or of the list after it                  |
   * | `a[href="#section id"]`   | a link in the book, to the file's `dataTargetLine` if given   |
   * | `a[dataDead]`             | a link that leads nowhere                                     |
   * | `a[dataEmbed]`            | a link whose writer meant the target to be shown here         |
   * | `img[dataBookPath]`       | a picture, by its path in the book                            |
   * | `img[width]`, `[height]`  | its size in pixels; `dataPercent` is its share of the width   |
   * | `img[dataFloat]`          | at the `left` or `right`, with the text running round it      |
   * | `img[dataPlaced]`         | art that its tool laid on the page, apart from the text       |
   * | `img[dataIcon]`           | a picture among words, as high as their line                  |
   * | `[dataWide]`              | a block that is meant to span the page's columns              |
   * | `p[dataSubtitle]`         | a lesser heading on a cover                                   |
   * | `small[dataIcon]`         | the name of an icon from another tool's font                  |
   * | `span[dataMissingImage]`  | the description of a picture that cannot be shown             |
   * | `sup[dataFootnoteRef]`    | a footnote's mark; `div[dataFootnote]` is the footnote        |
   * | `span[dataInlineNote]`    | a footnote that is typed in its place, with its brackets      |
   * | `[dataFile]`              | a block that was written in that file, not in the section's   |
   * | `[dataChange]`            | added, changed or removed by house rules; it was `dataWas`    |
   */
  content: Root
  /** Set when house rules added the section, or replaced the prose that it `was`. */
  change?: { kind: 'added' | 'changed'; was?: Root }
}

export interface Table extends Position {
  /** Its `Table: Name` caption, or else its heading. */
  name: string
  captioned: boolean
  /** A bold line just above it, by which it is listed and may be named too. */
  boldCaption?: string
  /** A `catalogue` is a collection, with a row for each entry. */
  kind: 'pipe' | 'html' | 'ladder' | 'terms' | 'catalogue'
  sectionId: string
  /** A ladder has Rating and Text; a term list has Term and Text. */
  columns: string[]
  /** Each has one cell for each column. */
  rows: Cell[][]
  /** Columns that the writer did not label, such as Group. A name in her rules comes before them. */
  inferred?: string[]
}

export interface Cell extends Position {
  /** Trimmed plain text, without Markdown marks. */
  text: string
  /** Set when the whole cell is one inline value. */
  value?: InlineValue
  /** Set when the text has inline values among its words: the same text, cut at each of them. */
  parts?: (string | InlineValue)[]
  /** Set on the first cell of a row that holds nothing but a title, emphasised or across the table. */
  headsGroup?: boolean
  /** Set on the first cell of each row of a collection. */
  entry?: EntryPlace
}

/** Where an entry stands in the text. */
export interface EntryPlace {
  /** The section that it is, or that holds its box. */
  sectionId: string
  /** Its subheadings, such as "Actions". */
  partIds: string[]
  isBoxed: boolean
  /** Whether it has a table of scores or a line of stats, as a creature does. */
  hasScores: boolean
}

/** A defined word: an entry of a term list. */
export interface Term extends Position {
  name: string
  definition: string
  /** The definition cut at its inline values, when it has any. */
  parts?: Cell['parts']
  sectionId: string
}

/** Inline code that defines a value (`Bonus points = 15`) or quotes one (`= Bonus points`). */
export interface InlineValue extends Position {
  /** Absent in a quote. */
  name?: string
  /** What follows the equals sign, trimmed. */
  formula: string
  sectionId: string
}

/** A fenced `rules` block. Its position is that of its first line of rules, not of the fence. */
export interface RulesBlock extends Position {
  text: string
  sectionId: string
}

export interface Link extends Position {
  /** As written. */
  target: string
  sectionId: string
  /** Set for a line that stands for the text of its target's file. */
  isInclude?: boolean
  /** Absent for a dead or external link. */
  targetSectionId?: string
  /** The line in the target's file, when the link points below the heading. */
  targetLine?: number
}
