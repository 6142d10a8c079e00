import type { Blockquote, RootContent } from 'mdast'

export const DEFINITION = 'dd'

const isDefinition = (node: RootContent | undefined): node is Blockquote =>
  node?.type === 'blockquote' && node.data?.hName === DEFINITION

/** Makes one list of each run of terms, and of the `: text` lines that define them. */
export function gatherDefinitions(nodes: RootContent[]): RootContent[] {
  if (!nodes.some(isDefinition)) return nodes
  const gathered: RootContent[] = []
  nodes.forEach((node, index) => {
    const isTerm = node.type === 'paragraph' && isDefinition(nodes[index + 1])
    if (!isTerm && !isDefinition(node)) return void gathered.push(node)
    if (gathered.at(-1)?.data?.hName !== 'dl') {
      gathered.push({
        type: 'blockquote',
        children: [],
        position: node.position,
        data: { hName: 'dl' },
      })
    }
    const list = gathered.at(-1) as Blockquote
    list.children.push(isTerm ? { ...node, data: { hName: 'dt' } } : node)
  })
  return gathered
}
