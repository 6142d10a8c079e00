import type { Nodes, PhrasingContent } from 'mdast'
import { pictureProperties, readAttributes, readPictureLabel } from './attributes'
import { addProperties, inlineTag, words, type InlineSign } from './nodes'
import { joinTermLines } from './term-lines'

/** Gives each `InlineSign` its meaning, and each picture the size that its description states. */
export function resolveInlineSigns(node: Nodes): void {
  if (node.type === 'image' && node.url !== '' && node.alt?.includes('|')) {
    const { alt, properties } = readPictureLabel(node.alt)
    node.alt = alt
    addProperties(node, properties)
  }
  if (!('children' in node)) return
  for (const child of node.children) resolveInlineSigns(child)
  if (node.children.some(({ type }) => type === 'inlineSign')) {
    const paired = pairSigns(node.children as PhrasingContent[])
    node.children = settle(node.type === 'paragraph' ? joinTermLines(paired) : paired)
  }
  node.children.forEach(markIcon)
}

/** A picture with no size, in the middle of a sentence, is an icon as high as the line. */
function markIcon(node: Nodes, index: number, siblings: Nodes[]): void {
  if (node.type !== 'image') return
  const { width, height, dataPercent, dataFloat, dataPlaced } = node.data?.hProperties ?? {}
  if ([width, height, dataPercent, dataFloat, dataPlaced].some((set) => set !== undefined)) return
  const [before, after] = [siblings[index - 1], siblings[index + 1]]
  const followsWords = before?.type === 'text' && /[\p{L}\p{N}] $/u.test(before.value)
  const goesOn = after?.type === 'text' && /^ [\p{L}\p{N}]/u.test(after.value)
  if (followsWords && goesOn) addProperties(node, { dataIcon: '' })
}

/** So many signs may be open at once. It keeps a line of nothing but signs from taking long. */
const MOST_OPEN = 20

function pairSigns(nodes: PhrasingContent[]): PhrasingContent[] {
  const paired: PhrasingContent[] = []
  const open: { sign: InlineSign; at: number }[] = []
  for (const node of nodes) {
    const pair = node.type === 'inlineSign' ? node.pair : undefined
    const depth = pair?.closes
      ? open.findLastIndex(({ sign }) => sign.pair?.name === pair.name)
      : -1
    const [opener] = depth < 0 ? [] : open.splice(depth)
    if (opener?.sign.pair?.wrap) {
      const inner = settle(paired.splice(opener.at).slice(1))
      for (const made of opener.sign.pair.wrap(inner)) {
        paired.push({ position: opener.sign.position, ...made })
      }
      continue
    }
    if (node.type === 'inlineSign' && pair?.wrap && open.length < MOST_OPEN) {
      open.push({ sign: node, at: paired.length })
    }
    paired.push(node)
  }
  return paired
}

/** Applies styles to what stands before them, and makes text of every sign that is left. */
function settle(nodes: PhrasingContent[]): PhrasingContent[] {
  const settled: PhrasingContent[] = []
  for (const node of nodes) {
    const isStyle = node.type === 'inlineSign' && node.attributes !== undefined
    if (isStyle && applyAttributes(node, settled)) continue
    const last = settled.at(-1)
    const next =
      node.type === 'inlineSign' ? { ...words(node.value), position: node.position } : node
    if (last?.type === 'text' && next.type === 'text') last.value += next.value
    else settled.push(next)
  }
  return settled
}

function applyAttributes(
  { attributes = '', position }: InlineSign,
  before: PhrasingContent[],
): boolean {
  const last = before.at(-1)
  const styled = last?.type === 'text' && last.value === ' ' ? before.at(-2) : last
  const read = readAttributes(attributes)
  if (styled?.type === 'image' || styled?.type === 'imageReference') {
    addProperties(styled, pictureProperties(read))
  } else if (read.id) before.push({ ...inlineTag('span', [], { id: read.id }), position })
  // Braces after plain words may be words too.
  else return styled !== undefined && styled.type !== 'text'
  return true
}
