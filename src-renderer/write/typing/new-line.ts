import type { EditorState, Line, StateCommand, TransactionSpec } from '@codemirror/state'
import { planEnterInTable } from '../tables/table-enter'
import { nodeAround } from '../editor/syntax-at'
import { fenceAtCursor, offerCodeLead } from './code-lead'
import { blankMarkers, nextMarker, readLead } from '../editor/line-lead'
import { renumberAfter } from '../editor/list-numbers'
import {
  makeOffer,
  offerAtCursor,
  settleOffer,
  typedIn,
  type FitMarks,
} from '../editor/offered-marks'
import { offerInProse, offerInSettings } from '../editor/own-marks'

/** Starts a line, and offers the marks that carry on the list, quote, table or block. */
export const newLine = startingLine((state) => planEnterInTable(state) ?? planLine(state, true))

/** Starts a line that stays in the same item or quote. */
export const newLineInItem = startingLine((state) => planLine(state, false))

function startingLine(plan: (state: EditorState) => TransactionSpec): StateCommand {
  return ({ state, dispatch }) => {
    if (state.readOnly) return false
    const apply = (spec: TransactionSpec): void => {
      const transaction = state.update({ userEvent: 'input', scrollIntoView: true, ...spec })
      dispatch(transaction)
      state = transaction.state
    }
    const settled = settleOffer(state, '\n')
    if (settled) apply(settled)
    renumberIfAccepted()
    apply(plan(state))
    // An item that is split in two has its words already.
    const { head } = state.selection.main
    if (head < state.doc.lineAt(head).to) renumberIfAccepted()
    return true

    function renumberIfAccepted(): void {
      const offer = offerAtCursor(state)
      if (!offer || !/\d/.test(offer.lead) || isBare(state.doc.lineAt(offer.to))) return
      const changes = renumberAfter(state, offer.to)
      if (changes.length > 0) apply({ changes })
    }
  }
}

function planLine(state: EditorState, startsItem: boolean): TransactionSpec {
  const { from, to } = state.selection.main
  const line = state.doc.lineAt(from)
  const before = state.sliceDoc(line.from, from)
  const after = state.sliceDoc(to, state.doc.lineAt(to).to)
  const { quotes, indent, whole } = readLead(line.text)
  if (after.trim() && before.length < whole.length + Number(whole === '')) {
    return before.trim() ? breakLine(from, to, '') : breakAbove(line, from, to)
  }

  const offer = offerAtCursor(state)
  const offeredTo = offer ? offer.from + offer.lead.length : line.to
  const indentEnd = indent ? quotes.length + indent.length : line.text.search(/\S/)
  const typesHerOwn = offeredTo < line.from + indentEnd
  const isUnused = offer ? typedIn(state, offer) === '' : /\s$/.test(before)
  const fence = fenceAtCursor(state)
  const end = to + after.length - after.trimStart().length
  if (fence) {
    const fit = offerCodeLead(fence, typesHerOwn)
    const isEmpty = isUnused && fence.lines.at(-1)?.trim() === ''
    return isEmpty
      ? breakLine(line.from, end, fence.margin.trimEnd(), fit)
      : breakLine(from, end, '', fit)
  }
  if (isUnused && isBare(line) && startsItem) return breakLine(line.from, end, '')
  return breakLine(from, end, '', offerProseLead(state, line, { startsItem, typesHerOwn }))
}

function isBare({ text }: Line): boolean {
  return readLead(text).whole === text
}

function offerProseLead(
  state: EditorState,
  line: Line,
  { startsItem, typesHerOwn }: { startsItem: boolean; typesHerOwn: boolean },
): FitMarks {
  const { quotes, indent, marker, taskBox } = readLead(line.text)
  const isSetting = nodeAround(state, line.to, 'FrontMatter') !== undefined
  const markerFrom = line.from + quotes.length + indent.length
  // "1984. " that a paragraph wraps onto, or "* * *", only looks like an item.
  const isItem = marker !== '' && (isSetting || nodeAround(state, markerFrom + 1, 'ListMark'))
  let lead = blankMarkers(quotes).replace(/>$/, '> ')
  if (isItem && startsItem) lead += blankMarkers(indent) + nextMarker(marker) + (taskBox && '[ ] ')
  else if (isItem) lead += blankMarkers(indent + marker)
  else if (!typesHerOwn) lead += marker ? '' : indent
  // She types no spaces to go back to the margin, so none may be waiting there.
  else if (/^\s/.test(lead)) lead = ''
  return isSetting ? offerInSettings(lead) : offerInProse(lead)
}

/** Replaces a range with `ending`, a line end and the offer for the new line. */
function breakLine(
  from: number,
  to: number,
  ending: string,
  fit: FitMarks = () => ({ lead: '', tail: '' }),
): TransactionSpec {
  const changes = { from, to, insert: `${ending}\n${fit('').lead}` }
  return { changes, ...makeOffer(from + ending.length + 1, fit) }
}

/** Before a line's first mark, Enter moves the whole line down as it is. */
function breakAbove(line: Line, from: number, to: number): TransactionSpec {
  const changes = [
    { from: line.from, insert: '\n' },
    { from, to },
  ]
  return { changes, selection: { anchor: from + 1 } }
}
