import type { Heading, RootContent } from 'mdast'
import { addProperties } from './nodes'

/** Whether a top-level node starts a section. A heading that fills a cell does not. */
export function opensSection(node: RootContent, previous: RootContent | undefined): boolean {
  if (node.type !== 'heading') return false
  return previous?.type !== 'html' || !/<(?:t[dh]|caption)\b[^<>]*>\s*$/i.test(previous.value)
}

/** Cuts before each heading, so that a tag left open spoils one section at most. */
export function groupByHeading(nodes: RootContent[]): RootContent[][] {
  const groups: RootContent[][] = [[]]
  nodes.forEach((node, index) => {
    if (opensSection(node, nodes[index - 1])) groups.push([])
    groups.at(-1)?.push(...(node.type === 'heading' ? withEmbedBelow(node) : [node]))
  })
  return groups
}

/** `# ![[Note]]` is a heading with the note's name, and the note as its text. */
function withEmbedBelow(heading: Heading): RootContent[] {
  const [link, ...others] = heading.children
  if (link?.type !== 'link' || !link.data?.hProperties?.dataEmbed || others.length > 0) {
    return [heading]
  }
  addProperties(link, { dataUnframed: '' })
  const { position } = link
  return [
    { ...heading, children: link.children },
    { type: 'paragraph', children: [link], position },
  ]
}
