import type { ChangeSpec, EditorState } from '@codemirror/state'
import type { SyntaxNode } from '@lezer/common'
import { nodeAround } from './syntax-at'

/** Makes room for the numbered item at `offset`: each later one whose number is taken goes up. */
export function renumberAfter(state: EditorState, offset: number): ChangeSpec[] {
  const numberOf = (item: SyntaxNode | undefined): { from: number; to: number; value: number } => {
    const { from = 0, to = 1 } = item?.getChild('ListMark') ?? {}
    return { from, to: to - 1, value: parseInt(state.sliceDoc(from, to), 10) }
  }
  const changes: ChangeSpec[] = []
  const item = nodeAround(state, offset, 'ListItem')
  let taken = numberOf(item).value
  for (let next = item?.nextSibling; next; next = next.nextSibling) {
    if (next.name !== 'ListItem') continue
    const { from, to, value } = numberOf(next)
    if (value !== taken) break
    changes.push({ from, to, insert: String(++taken) })
  }
  return changes
}
