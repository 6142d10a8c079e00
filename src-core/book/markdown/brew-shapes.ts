import type { Blockquote, Nodes, RootContent } from 'mdast'
import { addProperties, layoutLine } from './nodes'

/**
 * The older Homebrewery has no marks of its own, and gives plain Markdown new meanings. A quote
 * under `___` is a monster, and under two of them a wide one. An empty fence breaks the column.
 */
export function readBrewShapes(
  nodes: RootContent[],
  { source, isBrew }: { source: string; isBrew: boolean },
): RootContent[] {
  const typed = ({ position }: Nodes): string =>
    source.slice(position?.start.offset, position?.end.offset)
  const isOrnament = (node: RootContent | undefined): boolean =>
    node?.type === 'thematicBreak' && (isBrew || typed(node).startsWith('_'))
  const read: RootContent[] = []
  for (const node of nodes) {
    if (node.type === 'code' && node.value === '' && /^`{3,}\s*\n\s*`{3,}$/.test(typed(node))) {
      read.push(layoutLine({ breaks: 'column', position: node.position }))
      continue
    }
    const above = read.at(-1)
    const touches = (above?.position?.end.line ?? 0) + 1 === node.position?.start.line
    const depth = node.type === 'blockquote' ? depthOfTitle(node) : undefined
    if (node.type === 'blockquote' && depth && isOrnament(above) && (isBrew || touches)) {
      read.pop()
      const isWide = isOrnament(read.at(-1)) && read.pop()
      addProperties(node, { dataBox: 'monster', ...(isWide && { dataWide: '' }) })
      node.children = withoutOrnaments(node.children)
    } else if (isBrew && depth === 5) addProperties(node, { dataBox: 'note' })
    // Above a list, the line only takes the bullets off a spell's fields.
    else if (isBrew && node.type === 'list' && touches && isOrnament(above)) read.pop()
    read.push(node)
  }
  return read
}

export function withoutOrnaments<Block extends RootContent>(blocks: Block[]): Block[] {
  return blocks.filter(({ type }) => type !== 'thematicBreak')
}

/** The depth of the heading that a plain quote opens with. */
function depthOfTitle({ children: [first], data }: Blockquote): number | undefined {
  return first?.type === 'heading' && !data?.hProperties?.dataBox ? first.depth : undefined
}
