import type { EditorState, TransactionSpec } from '@codemirror/state'

/**
 * Puts `block` in place of the selection, with an empty line on either side. `select` is a piece of
 * it to select; without one the cursor goes to its end.
 */
export function insertBlock(state: EditorState, block: string, select?: string): TransactionSpec {
  const { from, to } = state.selection.main
  const above = state.sliceDoc(Math.max(0, from - 2), from)
  const below = state.sliceDoc(to, to + 2)
  const before = from === 0 ? '' : '\n\n'.slice(/\n*$/.exec(above)?.[0].length)
  const gap = to === state.doc.length ? '\n' : '\n\n'
  const after = gap.slice(/^\n*/.exec(below)?.[0].length)
  const anchor = from + before.length + (select ? block.indexOf(select) : block.length)
  return {
    changes: { from, to, insert: before + block + after },
    selection: { anchor, head: anchor + (select?.length ?? 0) },
    scrollIntoView: true,
  }
}
