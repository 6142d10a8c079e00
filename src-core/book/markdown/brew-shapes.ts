import type { Blockquote, Nodes, RootContent, Table } from 'mdast'
import { LIMITS } from '../limits'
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
    // These only push text down a page that the book will not have.
    if (isBrew && node.type === 'html' && /^(?:\s*<br *\/?>)+\s*$/i.test(node.value)) continue
    if (isBrew && node.type === 'table' && !node.data?.headerRows) evenOut(node)
    const above = read.at(-1)
    const touches = (above?.position?.end.line ?? 0) + 1 === node.position?.start.line
    const depth = node.type === 'blockquote' ? depthOfTitle(node) : undefined
    if (node.type === 'blockquote' && depth && isOrnament(above) && (isBrew || touches)) {
      read.pop()
      const isWide = isOrnament(read.at(-1)) && read.pop()
      addProperties(node, { dataBox: 'monster', ...(isWide && { dataWide: '' }) })
      node.children = withoutOrnaments(node.children)
      // A long monster is split by hand, and goes on after the break with "Actions" or the like.
      const begun = read.findLast(({ type }) => type !== 'layoutLine')
      if (isMonster(begun) && depth > (titleDepthOf(begun) ?? depth)) {
        begun.children.push(...node.children)
        continue
      }
    } else if (isBrew && depth === 5) addProperties(node, { dataBox: 'note' })
    // Above a list, the line only takes the bullets off a spell's fields.
    else if (isBrew && node.type === 'list' && touches && isOrnament(above)) read.pop()
    read.push(node)
  }
  return read
}

/** A brew shows every cell that a row has, so rows of different lengths are no mistake there. */
function evenOut({ children: rows }: Table): void {
  const filled = rows.map(
    ({ children }) => children.findLastIndex((cell) => cell.children.length > 0) + 1,
  )
  const width = filled.reduce((most, count) => Math.max(most, count), rows[0]?.children.length ?? 0)
  if (width > LIMITS.columns) return
  for (const { children, position } of rows) {
    // A row of one cell may be a caption, or the title of a group.
    if (children.length === 1 && children !== rows[0]?.children) continue
    while (children.length < width) children.push({ type: 'tableCell', children: [], position })
  }
}

export function withoutOrnaments<Block extends RootContent>(blocks: Block[]): Block[] {
  return blocks.filter(({ type }) => type !== 'thematicBreak')
}

/** The depth of the heading that a plain quote opens with. */
function depthOfTitle(quote: Blockquote): number | undefined {
  return quote.data?.hProperties?.dataBox ? undefined : titleDepthOf(quote)
}

function titleDepthOf({ children: [first] }: Blockquote): number | undefined {
  return first?.type === 'heading' ? first.depth : undefined
}

function isMonster(node: RootContent | undefined): node is Blockquote {
  return node?.type === 'blockquote' && node.data?.hProperties?.dataBox === 'monster'
}
