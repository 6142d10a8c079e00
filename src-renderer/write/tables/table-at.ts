import type { EditorState, Line } from '@codemirror/state'
import { cellSpans } from '@core/writing/edits/pipe-table'
import { nodeAround } from '../editor/syntax-at'

export interface TablePlace {
  /** With the row of dashes. */
  lines: Line[]
  /** Those of the cell at the place asked for. */
  index: number
  column: number
}

export function tableAt(state: EditorState, offset: number): TablePlace | undefined {
  const here = state.doc.lineAt(offset)
  const node = here.text.includes('|') ? nodeAround(state, here.to, 'Table') : undefined
  if (!node) return undefined
  const lines: Line[] = []
  const last = state.doc.lineAt(node.to).number
  for (let number = state.doc.lineAt(node.from).number; number <= last; number++) {
    // Markdown takes the prose just under a table for a row, but its writer does not.
    if (!state.doc.line(number).text.includes('|')) break
    lines.push(state.doc.line(number))
  }
  if (hasSpans(state, lines)) return undefined
  const index = lines.findIndex(({ number }) => number === here.number)
  const column = cellSpans(here.text).findLastIndex(({ from }) => from <= offset - here.from)
  return index < 0 ? undefined : { lines, index, column: Math.max(0, column) }
}

/** In a Homebrewery table with joined cells, the spaces that aligning adds would part them. */
function hasSpans({ doc }: EditorState, lines: Line[]): boolean {
  const above = (lines[0]?.number ?? 1) - 1
  const hasHeaderAbove = above > 0 && /^\|.*\| *$/.test(doc.line(above).text)
  return hasHeaderAbove || lines.some(({ text }) => /\s\^\|/.test(text))
}
