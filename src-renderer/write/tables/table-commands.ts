import type { EditorState, StateCommand, TransactionSpec } from '@codemirror/state'
import type { KeyBinding } from '@codemirror/view'
import { cellSpans, formatTable, leadOf, parseTable } from '@core/writing/edits/pipe-table'
import * as edits from '@core/writing/edits/table-edits'
import { onMac } from '../../shell/shortcut-keys'
import type { EditorAction } from '../editor/action-keys'
import { editingCommand } from '../editor/editing-command'
import { tableAt } from './table-at'

/** Edits the table at the cursor, aligns it, and selects the text of the cell that it leads to. */
export function planTableEdit(
  state: EditorState,
  edit: edits.TableEdit,
): TransactionSpec | undefined {
  const place = tableAt(state, state.selection.main.head)
  const [first] = place?.lines ?? []
  if (!place || !first) return undefined
  const table = parseTable(place.lines.map(({ text }) => text))
  const edited = edit({ table, row: Math.max(0, place.index - 1), column: place.column })
  if (!edited) return undefined

  const lines = formatTable(edited.table).map((line) => leadOf(first.text) + line)
  const index = edited.row === 0 ? 0 : edited.row + 1
  const { from = 0, to = 0 } = cellSpans(lines[index] ?? '')[edited.column] ?? {}
  const cell = lines[index]?.slice(from, to) ?? ''
  const lineStart = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, first.from)
  const anchor = lineStart + from + Math.max(1, cell.search(/\S/))
  const [insert, end] = [lines.join('\n'), place.lines.at(-1)?.to]
  return {
    changes:
      insert === state.sliceDoc(first.from, end) ? [] : { from: first.from, to: end, insert },
    selection: { anchor, head: anchor + cell.trim().length },
  }
}

export function inTable(edit: edits.TableEdit): StateCommand {
  return editingCommand((state) => planTableEdit(state, edit))
}

/** On a Mac, Option and an arrow alone move the cursor. */
const MOVE_ROW = onMac ? 'Mod-Alt' : 'Alt'

export const tableActions: EditorAction[] = [
  { label: 'Add a row above', run: inTable(edits.addRow(0)) },
  { label: 'Add a row below', key: 'Mod-Enter', run: inTable(edits.addRow(1)) },
  { label: 'Add a column to the left', run: inTable(edits.addColumn(0)) },
  { label: 'Add a column to the right', key: 'Mod-Shift-Enter', run: inTable(edits.addColumn(1)) },
  { label: 'Move the row up', key: `${MOVE_ROW}-ArrowUp`, run: inTable(edits.moveRow(-1)) },
  { label: 'Move the row down', key: `${MOVE_ROW}-ArrowDown`, run: inTable(edits.moveRow(1)) },
  { label: 'Move the column left', key: 'Mod-Alt-ArrowLeft', run: inTable(edits.moveColumn(-1)) },
  { label: 'Move the column right', key: 'Mod-Alt-ArrowRight', run: inTable(edits.moveColumn(1)) },
  { label: 'Align the column left', run: inTable(edits.alignColumn('')) },
  { label: 'Centre the column', run: inTable(edits.alignColumn('c')) },
  { label: 'Align the column right', run: inTable(edits.alignColumn('r')) },
  { label: 'Delete the row', run: inTable(edits.deleteRow) },
  { label: 'Delete the column', run: inTable(edits.deleteColumn) },
]

/** Keeps the editor's own line moving from carrying a row over the header or out of the table. */
const stayInTable: StateCommand = ({ state }) =>
  tableAt(state, state.selection.main.head) !== undefined

export const tableKeys: KeyBinding[] = [
  { key: 'Tab', run: inTable(edits.goToCell(1)), shift: inTable(edits.goToCell(-1)) },
  ...(onMac ? [] : ['Alt-ArrowUp', 'Alt-ArrowDown']).map((key) => ({ key, run: stayInTable })),
]
