import type { BlockContent, Blockquote, Nodes, RootContent } from 'mdast'
import { LIMITS } from '../limits'
import { readBrewShapes, withoutOrnaments } from './brew-shapes'
import { coverPage } from './cover-page'
import { gatherDefinitions } from './definition-lists'
import { readDivs } from './div-blocks'
import { NestingError } from './nesting'
import { addProperties, inlineTag, type BlockOpening, type LayoutLine } from './nodes'
import { gatherSpannedTables } from './spanned-tables'

interface Gathered {
  nodes: RootContent[]
  /** Whether a block is still open at the end, so that later text could change what it holds. */
  isOpen: boolean
}

interface GatherContext {
  source: string
  isBrew: boolean
}

/**
 * Gathers what stands between a line that opens a block and the line that closes it. A box becomes
 * a quote that names its kind. One that is never closed ends at the next heading.
 */
export function gatherBoxes(siblings: RootContent[], context: GatherContext): Gathered {
  const divs = readDivs(readBrewShapes(gatherSpannedTables(siblings, context.source), context))
  const nodes = divs.nodes.flatMap((node) => [node, ...gatherWithin(node, context)])
  const { closers, isOpen } = pairLines(nodes)

  function gather(from: number, to: number, depth: number, isCover: boolean): RootContent[] {
    const gathered: RootContent[] = []
    for (let at = from; at < to; at++) {
      const node = nodes[at] as RootContent
      if (node.type !== 'layoutLine' || !node.opens) {
        if (!applyToPrevious(node, gathered)) gathered.push(node)
        continue
      }
      if (depth > LIMITS.nesting) throw new NestingError(node.position?.start.line ?? 1)
      const { opens } = node
      const end = closers.get(at) ?? endOfUnclosed(nodes, at, to, opens)
      const held = gather(at + 1, end, depth + 1, isCover || opens.cover !== undefined)
      for (const made of blockOf(node, opens, held, isCover)) gathered.push(made)
      at = end - 1
    }
    return gatherDefinitions(gathered)
  }

  return { nodes: gather(0, nodes.length, 0, false), isOpen: isOpen || divs.isOpen }
}

/** Gathers inside a quote or a list, and returns the closers there that belong to a block outside. */
function gatherWithin(node: Nodes, context: GatherContext): LayoutLine[] {
  if (node.type === 'list') return node.children.flatMap((item) => gatherWithin(item, context))
  if (node.type !== 'blockquote' && node.type !== 'listItem') return []
  const last = node.children.at(-1)
  const opensBlock = node.children.some((child) => child.type === 'layoutLine' && child.opens)
  // Obsidian's `^id` on a quote's last line names the whole quote.
  if (node.type === 'blockquote' && last?.type === 'layoutLine' && last.properties?.id) {
    addProperties(node, last.properties)
    node.children.pop()
  }
  node.children = gatherBoxes(node.children, context).nodes as BlockContent[]
  const closer = node.children.at(-1)
  const isStray = !opensBlock && closer?.type === 'layoutLine' && !closer.breaks && closer.closes
  return isStray ? [closer] : []
}

/** For each line that opens a block, the index of the line that closes it. */
function pairLines(nodes: RootContent[]): { closers: Map<number, number>; isOpen: boolean } {
  const closers = new Map<number, number>()
  const open: { family: string; at: number }[] = []
  nodes.forEach((node, at) => {
    if (node.type !== 'layoutLine') return
    if (node.opens) open.push({ family: node.opens.family, at })
    if (!node.closes) return
    const nearest = open.slice(-LIMITS.nesting - 2)
    const index = nearest.findLastIndex(({ family }) => family === node.closes)
    const [opener] = index < 0 ? [] : open.splice(index - nearest.length)
    if (opener) closers.set(opener.at, at)
  })
  return { closers, isOpen: open.length > 0 }
}

function endOfUnclosed(nodes: RootContent[], at: number, to: number, opens: BlockOpening): number {
  if (!opens.kind && !opens.cover) return at + 1
  for (let end = at + 1; end < to; end++) {
    const node = nodes[end] as RootContent
    const other = node.type === 'layoutLine' ? node.opens : undefined
    if (opens.cover ? other?.cover : other || (node.type === 'heading' && end > at + 1)) return end
  }
  return to
}

/** A line of styles, or a block's id, belongs to the block above it. */
function applyToPrevious(node: RootContent, before: RootContent[]): boolean {
  if (node.type !== 'layoutLine' || !node.properties) return false
  const previous = before.findLast(({ type }) => type !== 'layoutLine')
  const { id } = node.properties
  if (previous && previous.type !== 'html' && !(id && previous.data?.hProperties?.id)) {
    addProperties(previous, node.properties)
  } else if (id) before.push(anchorAt(node, String(id)))
  return true
}

function anchorAt({ position }: LayoutLine, id: string): RootContent {
  return { type: 'paragraph', children: [{ ...inlineTag('span', [], { id }), position }], position }
}

function blockOf(
  opener: LayoutLine,
  { kind, title, id, isWide, furniture, cover }: BlockOpening,
  held: RootContent[],
  isOnCover: boolean,
): RootContent[] {
  if (cover) return coverPage(cover, held)
  // On a cover, the footer is the blurb.
  if (furniture && !(isOnCover && furniture === 'footer')) {
    return held.filter(({ type }) => type === 'layoutLine')
  }
  const { position } = opener
  let blocks = held
  if (kind) {
    const heading = title ? [{ type: 'heading', depth: 6, children: title, position }] : []
    const children = [...heading, ...(kind === 'monster' ? withoutOrnaments(held) : held)]
    const end = held.at(-1)?.position?.end
    const box = { type: 'blockquote', children, position } as Blockquote
    if (position && end) box.position = { start: position.start, end }
    addProperties(box, { dataBox: kind })
    blocks = [box]
  }
  if (isWide) for (const block of blocks) addProperties(block, { dataWide: '' })
  if (!id) return blocks
  const [first] = blocks
  if (!first || first.type === 'html') return [anchorAt(opener, id), ...blocks]
  addProperties(first, { id })
  return blocks
}
