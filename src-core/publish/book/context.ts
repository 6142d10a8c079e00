import type { Element, ElementContent } from 'hast'
import { literal } from './literal'
import type { PrintAnchors } from './anchors'
import { cutLongWords } from './text-width'

/** Where a piece of the book is being set. */
export interface TypesetContext {
  targets: PrintAnchors
  chapterId: string
  /** The width to hand, in points. */
  room: number
  /** The size of the type, in points. */
  size: number
  /** How many boxes, lists and tables stand around it. */
  depth: number
  /** The footnotes that this chapter has printed, each with its name. Absent inside a footnote. */
  footnotes?: Map<Element, string>
  /** Inside a table: the footnotes that it has called, which are printed under it. */
  tableNotes?: Element[]
  /** The path for Typst of one of the book's pictures, unless it cannot be printed. */
  picture(bookPath: string): string | undefined
  /** Markup for any nodes. Blocks, phrases and cells hold each other, and meet through this. */
  flow(nodes: ElementContent[], setting: TypesetContext): string
}

/** Markup for text as typed. */
export function words(text: string, { room, size }: Pick<TypesetContext, 'room' | 'size'>): string {
  if (text === '') return ''
  return cutLongWords(text, room / size)
    .map((piece) => `#${literal(piece)}`)
    .join('#cut')
}

export function inside(setting: TypesetContext, inset: number): TypesetContext {
  return { ...setting, room: setting.room - inset, depth: setting.depth + 1 }
}

export function anchor(block: Element, { targets }: TypesetContext): string {
  const name = targets.anchorOn(block)
  return name === undefined ? '' : `#anchor(${literal(name)})`
}
