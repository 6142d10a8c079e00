import type { Element, ElementContent, RootContent } from 'hast'
import { lineOffset } from '../parts'

const MOST_ROWS = 200
const ROWS_KEPT = 50

/** Cuts each very long table down to the rows near a line offset, and says how many are left out. */
export function abridgeTables<Node extends RootContent>(node: Node, offset: number): Node {
  if (node.type !== 'element') return node
  const rows = node.tagName === 'tbody' ? node.children.filter(isElement) : []
  if (rows.length <= MOST_ROWS)
    return { ...node, children: node.children.map((child) => abridgeTables(child, offset)) }
  const nearest = rows.findLastIndex((row) => (lineOffset(row) ?? Infinity) <= offset)
  const first = Math.max(0, Math.min(nearest - ROWS_KEPT / 2, rows.length - ROWS_KEPT))
  const colSpan = rows[0]?.children.filter(isElement).length
  const note = (count: number): Element[] => {
    const value = `${count.toLocaleString('en')} more. Open in Read to see every row.`
    const cell = element('td', [element('em', [{ type: 'text', value }])], { colSpan })
    return count > 0 ? [element('tr', [cell])] : []
  }
  const end = first + ROWS_KEPT
  return {
    ...node,
    children: [...note(first), ...rows.slice(first, end), ...note(rows.length - end)],
  }
}

function isElement(node: ElementContent): node is Element {
  return node.type === 'element'
}

function element(tagName: string, children: ElementContent[], properties = {}): Element {
  return { type: 'element', tagName, properties, children }
}
