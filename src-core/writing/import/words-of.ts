import type { RootContent } from 'mdast'

/** What a node of Markdown says, without its marks. */
export function wordsOf(node: RootContent): string {
  if (node.type === 'break') return '\n'
  if (node.type === 'image') return node.alt ?? ''
  if (node.type === 'html') return ''
  if (!('children' in node)) return 'value' in node ? node.value : ''
  const inLines = /^(?:list|listItem|table|blockquote)$/.test(node.type)
  return node.children.map(wordsOf).join(node.type === 'tableRow' ? '\t' : inLines ? '\n' : '')
}
