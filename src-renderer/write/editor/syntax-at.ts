import { ensureSyntaxTree, syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { SyntaxNode } from '@lezer/common'

/** The innermost Markdown node with one of these names that holds or touches a place. */
export function nodeAround(
  state: EditorState,
  offset: number,
  ...names: string[]
): SyntaxNode | undefined {
  const tree = ensureSyntaxTree(state, offset) ?? syntaxTree(state)
  for (const side of [-1, 1] as const) {
    for (let node: SyntaxNode | null = tree.resolve(offset, side); node; node = node.parent) {
      if (names.includes(node.name)) return node
    }
  }
  return undefined
}
