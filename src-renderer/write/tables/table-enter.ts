import type { EditorState, StateCommand, TransactionSpec } from '@codemirror/state'
import { cellSpans, leadOf } from '@core/writing/edits/pipe-table'
import { goDown, goToCell } from '@core/writing/edits/table-edits'
import { makeOffer, offerAtCursor, typedIn, type FitMarks } from '../editor/offered-marks'
import { offerRow } from './offered-row'
import { tableAt } from './table-at'
import { inTable, planTableEdit } from './table-commands'

/**
 * In a cell, Enter goes to the next row. At the end of a row it offers a new one, and leaves the
 * rest as typed. In a spare row it leaves the table, as it would a list.
 */
export function planEnterInTable(state: EditorState): TransactionSpec | undefined {
  const { head, from } = state.selection.main
  const line = state.doc.lineAt(head)
  const place = tableAt(state, head)
  if (!place || head === line.from) return undefined
  const { lines, index } = place

  const offer = offerAtCursor(state)
  const isHers = offer !== undefined && typedIn(state, offer) !== ''
  const isLast = index === lines.length - 1
  if (!isHers && (isLast || offer) && /^[\s>|]*$/.test(line.text)) {
    return {
      changes: { from: line.from, to: line.to, insert: '\n' },
      ...makeOffer(line.from + 1, () => ({ lead: '', tail: '' })),
    }
  }
  if (state.sliceDoc(from, line.to).trim() !== '') return planTableEdit(state, goDown)

  const above = lines[Math.max(1, index)] ?? line
  const row = offerRow(above.text, cellSpans(lines[0]?.text ?? '').length)
  // Under the table the bars wait for her first key, so that a last Enter leaves no empty row.
  const margin = { lead: leadOf(above.text), tail: '' }
  const fit: FitMarks = (typed) => (isLast && /^\n?$/.test(typed) ? margin : row(typed))
  const { lead, tail } = fit('')
  return {
    changes: { from: above.to, insert: `\n${lead}${tail}` },
    ...makeOffer(above.to + 1, fit),
  }
}

/** On the line that Enter has opened under a table, Tab makes a row and passes its first cell. */
export const tabIntoNewRow: StateCommand = ({ state, dispatch }) => {
  const offer = offerAtCursor(state)
  if (!offer || offer.tail || typedIn(state, offer) || !offer.fit('x').tail) return false
  const row = state.update({ changes: { from: offer.to, insert: '| |' }, userEvent: 'input' })
  dispatch(row)
  return inTable(goToCell(1))({ state: row.state, dispatch })
}
