import type { Element } from 'hast'
import { childrenTagged, HEADING } from '../../book/section/tree'
import { anchorMarkup, type TypesetContext } from './context'
import { fitTable, gridOf } from './table-plan'

/** Markup for an entry's subtitle, fields, scores or subheading, and nothing for any other block. */
export function statMarkup(node: Element, context: TypesetContext): string | undefined {
  const role = HEADING.test(node.tagName) ? 'subheading' : node.properties.dataStats
  const text = (block: Element): string =>
    `[${anchorMarkup(block, context)}${context.contentMarkup(block.children, context).trim()}]`
  if (role === 'subtitle' || role === 'subheading') return `#stat-${role}${text(node)}`
  if (role === 'fields' || role === 'line') {
    const lines = node.tagName === 'ul' ? childrenTagged(node, 'li') : [node]
    return lines.map((line) => `#stat-fields${text(line)}`).join('')
  }
  if (role === 'scores') return scoresMarkup(node, context, text)
  // The frame and the fields have rules of their own, and fields may be typed in a quote.
  if (node.tagName === 'hr') return ''
  const holdsFields = childrenTagged(node, 'p', 'ul').some(({ properties }) => properties.dataStats)
  return node.tagName === 'blockquote' && holdsFields
    ? context.contentMarkup(node.children, context)
    : undefined
}

function scoresMarkup(
  table: Element,
  context: TypesetContext,
  text: (block: Element) => string,
): string | undefined {
  const grid = gridOf(table, context.fonts.label)
  const count = grid.minWidths.length
  const isPlain = grid.cells.length === grid.rows.length * count
  if (!isPlain || childrenTagged(table, 'caption').length > 0) return undefined
  const { size } = fitTable(grid, context.availableWidth)
  const cells = grid.cells.map(({ node }) => text(node))
  const anchors = grid.rows.map((row) => anchorMarkup(row, context)).join('')
  const header = cells.splice(0, grid.headerRows * count).map((cell) => `${cell},`)
  return `${anchors}#stat-scores(${count},${size.toFixed(2)}pt,(${header.join('')}),${cells.join(',')})`
}
