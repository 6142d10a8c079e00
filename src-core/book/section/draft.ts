import type { Element, ElementContent, Node, Root } from 'hast'
import { diagnostic, type Diagnostic, type Position } from '../../common/diagnostic'
import type { Cell, CoverKind, InlineValue, LayoutBreak, RulesBlock, Table } from '../model'
import { cellWords } from './cell-text'

/**
 * What one section's own text says. It is cached and shared, so nothing may change it, and it does
 * not know where it stands: records count lines from 0 at the heading, and name no file or section.
 */
export interface SectionDraft extends SectionFindings {
  /** Absent before a file's first heading. */
  heading?: { title: string; depth: number; cover?: CoverKind }
  content: Root
  breaks?: LayoutBreak[]
}

export interface SectionFindings {
  /** An uncaptioned table has no name yet. */
  tables: Table[]
  /** What reads like an entry: the section itself, and any boxes in it. */
  entries: EntryDraft[]
  /** The line that names the entries under its heading. */
  collection?: Position & { name: string }
  values: InlineValue[]
  rulesBlocks: RulesBlock[]
  references: Reference[]
  /** A heading that starts no section, as in a box, can also be linked to by its name alone. */
  anchors: { name: string; line: number; isHeading?: boolean }[]
  diagnostics: Diagnostic[]
}

export interface EntryDraft {
  /** Set for an entry in a box of its own. Any other is named by its heading. */
  box?: Position & { name: string }
  fields: { label: string; cell: Cell }[]
  /** An emphasised line above the fields, such as a spell's level. */
  subtitle?: Cell
  text: Cell
  /** False if its fields stand below some prose, or only in a table, and so may be no entry's. */
  opensSection: boolean
  /** Whether it has a creature's look: a table of scores, a line of stats or a stat block's box. */
  hasScores: boolean
}

/** A link or a picture. Its element in the content has no address until it is resolved. */
export interface Reference extends Position {
  target: string
  wiki: boolean
  node: Element
}

const VALUE_MARK = '\0'

/** Gathers the findings of one section, whose heading is at `line` of the parsed text. */
export class SectionReader {
  readonly found: SectionFindings = {
    tables: [],
    entries: [],
    values: [],
    rulesBlocks: [],
    references: [],
    anchors: [],
    diagnostics: [],
  }
  readonly valueOf = new Map<Element, InlineValue>()

  constructor(
    private readonly line: number,
    readonly title: string,
  ) {}

  at({ position }: Pick<Node, 'position'>): Position {
    const { line = this.line, column = 1 } = position?.start ?? {}
    return { file: '', line: line - this.line, column }
  }

  warn(code: string, message: string, node: Node): void {
    this.found.diagnostics.push(diagnostic('warning', code, message, this.at(node)))
  }

  cell(nodes: ElementContent[], origin: Node): Cell {
    const cell = { text: cellWords(nodes), ...this.at(origin) }
    if (!cell.text.includes('=')) return cell
    const values: InlineValue[] = []
    const words = cellWords(nodes, (node) => {
      const value = this.valueOf.get(node)
      if (value) values.push(value)
      return value && VALUE_MARK
    })
    if (values.length === 0) return cell
    if (words === VALUE_MARK) return { ...cell, value: values[0] }
    const parts = words.split(VALUE_MARK).flatMap((text, index) => [text, values[index] ?? ''])
    return { ...cell, parts: parts.filter((part) => part !== '') }
  }
}
