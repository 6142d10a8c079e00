import { EditorState, type ChangeSpec, type Transaction } from '@codemirror/state'
import { cellSpans } from '@core/writing/edits/pipe-table'
import stringWidth from 'string-width'
import { setOffer } from '../editor/offered-marks'
import { tableAt } from './table-at'

/** While she types in a column that is aligned, its padding gives way or its other cells widen. */
export const keepAligned = EditorState.transactionFilter.of((transaction) => {
  const isTyping = transaction.isUserEvent('input.type') || transaction.isUserEvent('delete')
  // Changing the text around a half-composed character would end its composition.
  if (!isTyping || transaction.isUserEvent('input.type.compose')) return transaction
  // A row that she is typing out in full stays as she types it.
  if (transaction.effects.some((effect) => effect.is(setOffer))) return transaction
  const changes = padding(transaction)
  return changes.length > 0 ? [transaction, { changes, sequential: true }] : transaction
})

function padding({ startState, changes, newDoc, newSelection }: Transaction): ChangeSpec[] {
  const place = tableAt(startState, startState.selection.main.head)
  const before = place?.lines[place.index]
  if (!place || !before || place.index === 1 || newDoc.lines !== startState.doc.lines) return []
  const after = newDoc.line(before.number)
  const [oldCells, cells] = [cellSpans(before.text), cellSpans(after.text)]
  const cell = cells[place.column]
  if (!cell || cells.length !== oldCells.length || after.text[cell.to] !== '|') return []

  const ends = place.lines.map(({ text }) => cellSpans(text)[place.column]?.to ?? 0)
  const widths = place.lines.map(({ text }, index) => widthOf(text.slice(0, ends[index])))
  if (new Set(widths).size > 1) return []
  const grown = widthOf(after.text.slice(0, cell.to)) - (widths[0] ?? 0)
  const pipe = after.from + cell.to
  if (grown <= 0) return grown < 0 ? [{ from: pipe, insert: ' '.repeat(-grown) }] : []

  const rest = newDoc.sliceString(Math.min(newSelection.main.head, pipe), pipe)
  const spare = Math.max(0, Math.min(grown, rest.length - rest.trimEnd().length - 1))
  const widened = place.lines.flatMap(({ from, text }, index) => {
    if (index === place.index || spare === grown) return []
    const end = index === 1 ? text.lastIndexOf('-', ends[index]) : (ends[index] ?? 0)
    return {
      from: changes.mapPos(from + end),
      insert: (index === 1 ? '-' : ' ').repeat(grown - spare),
    }
  })
  return [{ from: pipe - spare, to: pipe }, ...widened]
}

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text)
}
