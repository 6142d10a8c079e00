import type { EditorState } from '@codemirror/state'
import { nodeAround } from '../editor/syntax-at'
import { blankMarkers } from '../editor/line-lead'
import type { FindOffer, FitMarks } from '../editor/offered-marks'
import { leadBeforeOwnMargin } from '../editor/own-marks'
import { fitRulesIndent, offerRulesIndent } from './rules-indent'

/** A fenced block, as far as the cursor. */
export interface OpenFence {
  /** The quote marks and indentation that keep a line in the block. */
  margin: string
  /** Its backticks or tildes. */
  mark: string
  isRules: boolean
  /** Without their margins. The last ends at the cursor. */
  lines: string[]
}

export function fenceAtCursor(state: EditorState): OpenFence | undefined {
  const { from: cursor } = state.selection.main
  const block = nodeAround(state, cursor, 'FencedCode')
  const [opening, closing] = block?.getChildren('CodeMark') ?? []
  if (!opening || cursor < opening.to || (closing && cursor > closing.from)) return undefined
  const first = state.doc.lineAt(opening.from)
  const margin = blankMarkers(state.sliceDoc(first.from, opening.from))
  const marginPattern = new RegExp(String.raw`^[\s>]{0,${margin.length}}`)
  const lines = state.sliceDoc(first.from, cursor).split('\n').slice(1)
  return {
    margin,
    mark: state.sliceDoc(opening.from, opening.to),
    isRules: /^\s*rules\s*$/i.test(state.sliceDoc(opening.to, first.to)),
    lines: lines.map((line) => line.replace(marginPattern, '')),
  }
}

/** The offer for the next line of a block. `typesHerOwn` says who indented the last. */
export function offerCodeLead(fence: OpenFence, typesHerOwn: boolean): FitMarks {
  const { margin, mark, isRules, lines } = fence
  const lastIndent = typesHerOwn ? '' : (/^\s*(?=\S)/.exec(lines.at(-1) ?? '')?.[0] ?? '')
  const offered = isRules ? offerRulesIndent(lines, typesHerOwn) : lastIndent
  const indentBefore = (typed: string): string => {
    if (typed.startsWith(mark.slice(0, 3))) return ''
    return isRules ? fitRulesIndent(lines, offered, typed) : offered
  }
  return (typed) => ({
    lead: leadBeforeOwnMargin(margin + offered, typed) ?? margin + indentBefore(typed),
    tail: '',
  })
}

/** However an empty line of rules came to be indented, a fence that is typed on it closes the block. */
export const findIndentBeforeFence: FindOffer = (state, inserted) => {
  const fence = /^[`~]/.test(inserted) ? fenceAtCursor(state) : undefined
  if (!fence?.isRules || !/^\s+$/.test(fence.lines.at(-1) ?? '')) return undefined
  const { to } = state.selection.main
  const { from } = state.doc.lineAt(to)
  const lead = state.sliceDoc(from, to)
  const fit: FitMarks = (typed) => ({
    lead: typed.startsWith(fence.mark) ? fence.margin : lead,
    tail: '',
  })
  return { from, to, lead, tail: '', fit }
}
