import type {
  ChangeSpec,
  EditorState,
  Line,
  StateCommand,
  TransactionSpec,
} from '@codemirror/state'
import { editingCommand, selectedLines } from '../editor/editing-command'
import { nodeAround } from '../editor/syntax-at'
import { nextMarker, readLead, type LineLead } from '../editor/line-lead'
import { makeOffer } from '../editor/offered-marks'
import { offerInProse } from '../editor/own-marks'
import { INDENT } from './rules-indent'

const MOST_LINES_ABOVE = 200

/**
 * Moves items or lines of code a level in or out, behind their quote marks. Anywhere else it does
 * nothing, so that Tab moves the focus as a keyboard user expects.
 */
export function indentLines(by: 1 | -1): StateCommand {
  return editingCommand((state) => {
    const lines = selectedLines(state)
    const [first] = lines
    const block = nodeAround(state, state.selection.main.head, 'ListItem', 'FencedCode')
    if (!first || !block) return undefined
    const lead = readLead(first.text)
    const level = block.name === 'ListItem' && lead.marker ? itemLevel(state, first, by) : undefined
    const step = level ? level.column - lead.indent.length : by * INDENT.length
    const edits = lines.map((line) => shift(line, step))
    if (!level) return withChanges(state, edits)

    const from = first.from + lead.quotes.length + lead.indent.length
    edits.push({ from, to: from + lead.marker.length, insert: level.marker })
    if (lines.length > 1 || lead.whole !== first.text) return withChanges(state, edits)
    // The indentation is now her own, and only the marker is still offered.
    return { changes: edits, ...makeOffer(from + step, offerInProse(level.marker + lead.taskBox)) }
  })
}

function withChanges(state: EditorState, edits: ChangeSpec[]): TransactionSpec {
  const changes = state.changes(edits)
  return { changes, selection: state.selection.map(changes, 1) }
}

function shift({ from: lineFrom, text }: Line, step: number): ChangeSpec {
  const { quotes, indent } = readLead(text)
  const from = lineFrom + quotes.length
  if (step > 0) return { from, insert: ' '.repeat(step) }
  return { from, to: from + (/^\t|^ */.exec(indent.slice(0, -step))?.[0].length ?? 0) }
}

/** Where an item's marker goes a level in or out, and what it is there. */
function itemLevel(
  state: EditorState,
  line: Line,
  by: 1 | -1,
): { column: number; marker: string } | undefined {
  const { indent, marker } = readLead(line.text)
  const above: LineLead[] = []
  for (
    let number = line.number - 1;
    number > Math.max(0, line.number - MOST_LINES_ABOVE);
    number--
  ) {
    const { text } = state.doc.line(number)
    const lead = readLead(text)
    if (lead.marker) above.push(lead)
    else if (lead.indent === '' && lead.whole !== text) break
  }
  const at = above.findIndex((item) => item.indent.length < indent.length + Math.max(0, by))
  const item = above[at]
  if (!item) return undefined
  const follow = (sibling: LineLead): string =>
    /\d/.test(sibling.marker) || readLead(line.text).whole === line.text
      ? nextMarker(sibling.marker)
      : marker
  if (by < 0) return { column: item.indent.length, marker: follow(item) }
  const column = item.indent.length + item.marker.length
  const sibling = above.slice(0, at).find((inner) => inner.indent.length <= column + 1)
  // Only a list that starts at 1 can begin directly under its item's words.
  if (!sibling)
    return { column: Math.max(column, indent.length), marker: marker.replace(/\d+/, '1') }
  return { column: sibling.indent.length, marker: follow(sibling) }
}
