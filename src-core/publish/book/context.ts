import type { Element, ElementContent } from 'hast'
import type { Theme } from '../theme/theme'
import { typstString } from './typst-values'
import type { PrintAnchors } from './anchors'
import { cutLongWords, type FontWidths, type PaperFontWidths } from './text-width'

/** The line that text must fit, and the type that it is set in. Lengths are in points. */
export interface TextSetting {
  availableWidth: number
  size: number
  font: FontWidths
}

/** What the markup for a node depends on, such as the box or cell that it is in. */
export interface TypesetContext extends TextSetting {
  theme: Theme
  fonts: PaperFontWidths
  anchors: PrintAnchors
  chapterId: string
  /** How many boxes, lists and tables the node is nested in. */
  depth: number
  /** Inside an entry, its fields and scores are set as a stat block's. */
  isInEntry?: boolean
  /** The footnotes that this chapter has printed, each with its label. Absent inside a footnote. */
  footnotes?: Map<Element, string>
  /** Inside a table: the footnotes that it refers to, which are printed under it. */
  tableNotes?: Element[]
  /** The path for Typst of one of the book's pictures, unless it cannot be printed. */
  picture(bookPath: string): string | undefined
  /** From blocks.ts. Cells and footnotes hold blocks, and importing it there would make a cycle. */
  contentMarkup(nodes: ElementContent[], context: TypesetContext): string
}

/** Markup that prints plain text, and lets a word break if it is too wide for its line. */
export function textMarkup(text: string, { availableWidth, size, font }: TextSetting): string {
  if (text === '') return ''
  return cutLongWords(text, availableWidth / size, font)
    .map((piece) => `#${typstString(piece)}`)
    .join('#word-break')
}

export function nestedContext(context: TypesetContext, inset: number): TypesetContext {
  return { ...context, availableWidth: context.availableWidth - inset, depth: context.depth + 1 }
}

export function anchorMarkup(block: Element, { anchors }: TypesetContext): string {
  const name = anchors.nameOn(block)
  return name === undefined ? '' : `#anchor(${typstString(name)})`
}
