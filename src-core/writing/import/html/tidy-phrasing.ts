import type { Nodes, Parent, RootContent } from 'mdast'

const MARKS = new Set<Nodes['type']>(['strong', 'emphasis', 'delete', 'sup', 'sub'])
const LINES = new Set<Nodes['type']>(['paragraph', 'heading', 'tableCell'])

/**
 * Word processors cut bold and italics into runs, with spaces inside them, which Markdown could
 * only write as character references. This joins the runs and moves the spaces out.
 */
export function tidyPhrasing(parent: Parent, within: string[] = []): void {
  // Headings are bold already.
  const marks = [...within, parent.type === 'heading' ? 'strong' : parent.type]
  const joined: RootContent[] = []
  for (const node of parent.children) append(joined, node)
  parent.children = []
  for (const node of joined) {
    if ('children' in node) tidyPhrasing(node, marks)
    for (const part of unwrapped(node, marks)) append(parent.children, part)
  }
  if (!LINES.has(parent.type as Nodes['type'])) return
  while (parent.children.at(-1)?.type === 'break') parent.children.pop()
  while (parent.children[0]?.type === 'break') parent.children.shift()
  takeEdgeSpaces(parent)
}

function unwrapped(node: RootContent, marks: string[]): RootContent[] {
  if (!('children' in node)) return [node]
  const empty = node.children.length === 0
  if (node.type === 'paragraph' || node.type === 'heading') return empty ? [] : [node]
  if (node.type === 'link' && empty) return []
  if (node.type === 'list' || node.type === 'listItem') {
    node.spread = node.children.filter(({ type }) => type === 'paragraph').length > 1
  }
  if (!MARKS.has(node.type)) return [node]
  if (marks.includes(node.type)) return node.children
  const [before, after] = takeEdgeSpaces(node)
  const kept = node.children.length > 0 ? [node] : []
  return [{ type: 'text', value: before }, ...kept, { type: 'text', value: after }]
}

function append(nodes: RootContent[], node: RootContent): void {
  const last = nodes.at(-1)
  if (node.type === 'text' && last?.type === 'text') {
    last.value = (last.value + node.value).replace(/ {2,}/g, ' ')
  } else if (MARKS.has(node.type) && last?.type === node.type) {
    const run = last as Parent
    run.children.push(...(node as Parent).children)
  } else if (node.type !== 'text' || node.value !== '') nodes.push(node)
}

function takeEdgeSpaces(parent: Parent): [string, string] {
  const [first, last] = [parent.children[0], parent.children.at(-1)]
  const before = first?.type === 'text' && first.value.startsWith(' ') ? ' ' : ''
  const after = last?.type === 'text' && last.value.endsWith(' ') ? ' ' : ''
  if (first?.type === 'text') first.value = first.value.trimStart()
  if (last?.type === 'text') last.value = last.value.trimEnd()
  parent.children = parent.children.filter((node) => node.type !== 'text' || node.value !== '')
  return [before, after]
}
