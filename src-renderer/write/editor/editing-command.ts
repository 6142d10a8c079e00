import type { EditorState, Line, StateCommand, TransactionSpec } from '@codemirror/state'

/** A command that makes one change, in a file that may be changed. */
export function editingCommand(
  plan: (state: EditorState) => TransactionSpec | undefined,
): StateCommand {
  return ({ state, dispatch }) => {
    const spec = state.readOnly ? undefined : plan(state)
    if (spec) dispatch(state.update({ userEvent: 'input.format', scrollIntoView: true, ...spec }))
    return spec !== undefined
  }
}

/** A selection that ends at the start of a line does not take that line in. */
export function selectedLines({ doc, selection: { main } }: EditorState): Line[] {
  const first = doc.lineAt(main.from).number
  const last = doc.lineAt(Math.max(main.from, main.to - 1)).number
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index))
}
