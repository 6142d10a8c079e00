import { EditorState, StateEffect, StateField, type Extension } from '@codemirror/state'
import type { CellSpan } from '@core/writing/edits/pipe-table'
import { onlyChange } from '../editor/offered-marks'

/** Says where a command has put closing marks, such as `]]`, ahead of the cursor. */
export const setClosingMarks = StateEffect.define<CellSpan>()

const closingField = StateField.define<CellSpan | undefined>({
  create: () => undefined,
  update(span, { effects, changes, newSelection }) {
    const added = effects.find((effect) => effect.is(setClosingMarks))?.value
    if (added || !span) return added
    const [from, to] = [changes.mapPos(span.from, 1), changes.mapPos(span.to, -1)]
    const { head } = newSelection.main
    return head < to ? { from, to } : undefined
  },
})

/** Typing one of those marks steps over it. */
export const closingMarks: Extension = [
  closingField,
  EditorState.transactionFilter.of((transaction) => {
    const { startState } = transaction
    const span = startState.field(closingField)
    const isKey = transaction.isUserEvent('input.type')
    const change = span && isKey ? onlyChange(transaction) : undefined
    if (!span || !change || transaction.isUserEvent('input.type.compose')) return transaction
    const { from, to, inserted } = change
    const end = from + inserted.length
    const isSame = from === to && from >= span.from && startState.sliceDoc(from, end) === inserted
    // After a space, a star opens more emphasis.
    const closes = isSame && end <= span.to && startState.sliceDoc(from - 1, from) !== ' '
    return closes ? { selection: { anchor: end }, userEvent: 'select' } : transaction
  }),
]
