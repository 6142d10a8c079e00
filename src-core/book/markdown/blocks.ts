import type { BlockContent, Blockquote, RootContent } from 'mdast'

/** The Homebrewery blocks that are boxes on the page. The others only arrange their content. */
const BOX_KINDS = new Map([
  ['note', 'note'],
  ['descriptive', 'descriptive'],
  ['quote', 'quote'],
  ['artist', 'credit'],
])

/** Whether a top-level node starts a section. A heading that titles a box or fills a cell does not. */
export function opensSection(node: RootContent, previous: RootContent | undefined): boolean {
  if (node.type !== 'heading') return false
  if (previous?.type === 'html') return !/<(?:t[dh]|caption)\b[^<>]*>\s*$/i.test(previous.value)
  return boxKind(previous) === undefined
}

/** Cuts before each heading, so that a tag or a box left open spoils one section at most. */
export function groupByHeading(nodes: RootContent[]): RootContent[][] {
  const groups: RootContent[][] = [[]]
  nodes.forEach((node, index) => {
    if (opensSection(node, nodes[index - 1])) groups.push([])
    groups.at(-1)?.push(node)
  })
  return groups
}

/** Gathers what stands between `{{note` and `}}` into a quote that names its kind. */
export function gatherBoxes(nodes: RootContent[]): RootContent[] {
  const gathered: RootContent[] = []
  let box: Blockquote | undefined
  let depth = 0
  for (const node of nodes) {
    const kind = boxKind(node)
    if (node.type !== 'layoutLine') {
      if (box) box.children.push(node as BlockContent)
      else gathered.push(node)
    } else if (box) {
      if (node.opens) depth += 1
      if (node.closes && --depth === 0) box = undefined
    } else if (kind !== undefined) {
      const data = { hProperties: { dataBox: kind } }
      box = { type: 'blockquote', children: [], position: node.position, data }
      depth = 1
      gathered.push(box)
    }
  }
  return gathered
}

function boxKind(node: RootContent | undefined): string | undefined {
  if (node?.type !== 'layoutLine') return undefined
  return node.opens?.map((name) => BOX_KINDS.get(name)).find((kind) => kind !== undefined)
}
