import type { Book, Cell, Table } from '../book/model'
import { literalIn } from '../rules/tables/cell-value'
import { collatorOf } from './collation'
import { leadingAmountOf } from './leading-amount'
import { foldText, wordsOf } from './words'
import { conventionsOf, type NumberStyle } from '../rules/tables/number-style'

export interface TableView {
  /** A row is kept if it has every word of this. */
  filter?: string
  sort?: { column: number; descending?: boolean }
  language?: string
  /** How the table's book writes numbers. */
  numberStyle?: NumberStyle
}

/** How a table of this book is put in order. */
export function orderingOf(book: Book | undefined, table: Table): TableView {
  return {
    language: book?.info.language,
    numberStyle: book && conventionsOf(book).styleIn(table.file),
  }
}

/** The indexes of the rows to show, in order. Empty cells sort last in either direction. */
export function viewRows(rows: Pick<Cell, 'text'>[][], view: TableView): number[] {
  const words = wordsOf(view.filter ?? '')
  const kept = [...rows.keys()].filter((row) => {
    if (words.length === 0) return true
    const folded = foldText(rows[row]?.map(({ text }) => text).join(' ') ?? '')
    return words.every((word) => folded.includes(/^\d/.test(word) ? ` ${word}` : word))
  })
  if (!view.sort) return kept
  const { column, descending } = view.sort
  const { compare } = collatorOf(view.language)
  return kept
    .map((row) => {
      const text = rows[row]?.[column]?.text ?? ''
      const value = leadingAmountOf(text, view.numberStyle)?.value
      const group = value !== undefined ? 0 : literalIn(text) === null ? 2 : 1
      return { row, text, value: value ?? 0, group }
    })
    .sort(
      (a, b) =>
        a.group - b.group || (descending ? -1 : 1) * (a.value - b.value || compare(a.text, b.text)),
    )
    .map(({ row }) => row)
}
