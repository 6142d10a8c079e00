import type { Position } from '../common/diagnostic'
import { foldName } from '../common/names'
import type { Book, Section, Table } from './model'

/** The kind of callout that holds what a book has taken from another. */
export const BORROWED = 'borrowed'

/** The lines of one of a section's outermost blocks, and the blank lines after it. */
export interface LineRange {
  file: string
  from: number
  to: number
}

export function isWithin(at: Position, { file, from, to }: LineRange): boolean {
  return at.file === file && at.line >= from && at.line <= to
}

export function stretchesOf({ content, file, line, endLine }: Section): (LineRange & {
  node: Extract<Section['content']['children'][number], { type: 'element' }>
})[] {
  const nodes = content.children.filter((node) => node.type === 'element')
  const starts = nodes.map(({ properties }) => line + Number(properties.dataLine ?? 0))
  return nodes.map((node, index) => ({
    node,
    file,
    from: starts[index] ?? line,
    to: (starts[index + 1] ?? endLine + 1) - 1,
  }))
}

export function borrowedStretches(section: Section): LineRange[] {
  return stretchesOf(section).filter(({ node }) => node.properties.dataCallout === BORROWED)
}

/**
 * Borrowed rules were written for the tables that came with them. So beside them the book's own
 * tables count only where its own rules name them, and never in place of a borrowed one.
 */
export function tablesForRules(book: Book): Table[] {
  const stretches = book.rulesBlocks.length > 0 ? book.sections.flatMap(borrowedStretches) : []
  if (stretches.length === 0) return book.tables
  const isOwn = (at: Position): boolean => !stretches.some((stretch) => isWithin(at, stretch))
  const borrowed = book.tables.filter((table) => !isOwn(table))
  const taken = new Set(borrowed.map(({ name }) => foldName(name)))
  const ownRules = [
    ...book.rulesBlocks.filter(isOwn).map(({ text }) => foldName(text)),
    ...book.values.filter(isOwn).map(({ formula }) => foldName(formula)),
  ]
  const isUsed = (name: string): boolean =>
    !taken.has(name) && ownRules.some((text) => text.includes(name))
  return book.tables.filter((table) => !isOwn(table) || isUsed(foldName(table.name)))
}
