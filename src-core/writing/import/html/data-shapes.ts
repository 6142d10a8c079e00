import type { Element, ElementContent } from 'hast'
import { LIMITS } from '../../../book/limits'
import { BLOCKS, childrenTagged, eachElement, element, HEADING } from '../../../book/section/tree'
import { plainText, tagged, textNode } from '../../../book/section/tree'

/** Makes a table fit a pipe table: one header row, one line a cell, and its caption above it. */
export function mendTable(table: Element): Element {
  if ('dataMended' in table.properties) return table
  const groups = [table, ...childrenTagged(table, 'thead', 'tbody', 'tfoot')]
  const rows = groups.flatMap((group) => childrenTagged(group, 'tr'))
  const cells = rows.flatMap((row) => childrenTagged(row, 'td', 'th'))
  const name = plainText(childrenTagged(table, 'caption'))
  if (cells.length < 2 || holdsPageContent(cells)) {
    const blocks = cells.map(({ children }) => element('div', {}, children))
    return element('div', {}, [element('p', {}, [textNode(name)]), ...blocks])
  }
  for (const cell of cells) {
    cell.properties.colSpan = Math.min(Number(cell.properties.colSpan) || 1, LIMITS.columns)
    if (cell.children.length > 0) flatten(cell)
  }
  for (const cell of rows[0] ? childrenTagged(rows[0], 'td') : []) cell.tagName = 'th'
  const caption = element('p', {}, [textNode(name.replace(/^(?!table\b)(?=.)/i, 'Table: '))])
  return element('div', {}, [caption, element('table', { dataMended: '' }, rows)])
}

/** Makes a `dl` the term list that books read. */
export function mendDefinitions(list: Element): void {
  const items: Element[] = []
  const parts = list.children.flatMap((node) => tagged(node, 'div')?.children ?? [node])
  for (const node of parts) {
    const content: ElementContent[] = tagged(node, 'dt', 'dd')?.children ?? [node]
    const item = items.at(-1)
    if (tagged(node, 'dt')) {
      items.push(element('li', {}, [element('strong', {}, content), textNode(': ')]))
    } else if (item) item.children.push(...content, textNode(' '))
    else if (plainText(content)) items.push(element('li', {}, content))
  }
  list.tagName = 'ul'
  list.children = items
}

/** A table around other tables, or around headings with their text, only lays out the page. */
function holdsPageContent(cells: Element[]): boolean {
  return cells.some((cell) => {
    let found = false
    eachElement(cell.children, (node) => {
      const titlesText = HEADING.test(node.tagName) && plainText([node]) !== plainText([cell])
      found ||= node.tagName === 'table' || titlesText
    })
    return found
  })
}

function flatten(cell: Element): void {
  eachElement(cell.children, (node) => {
    if (!BLOCKS.has(node.tagName) && node.tagName !== 'br') return
    node.tagName = 'span'
    node.children = [textNode(' '), ...node.children, textNode(' ')]
  })
}
