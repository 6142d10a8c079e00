import type { Element, ElementContent, Properties } from 'hast'
import type { Cell, Section, Table } from '../book/model'
import { childrenTagged, textNode } from '../book/section/tree'
import { elementAt, moveBlocks, node, placementOf, valueNode } from '../book/content'
import type { LaidRow } from './lay-table'

export interface ShownTable {
  table: Table
  section: Section
}

/** The base's table or list as it now reads, with its changes marked. */
export function showTable(
  original: Element,
  columns: string[],
  rows: LaidRow[],
  base: ShownTable,
  over: ShownTable,
): Element {
  const written = new Map([
    ...cellElements(base, base.section),
    ...cellElements(over, base.section),
  ])
  const marks = ({ cells: [first], kind }: LaidRow): Properties => ({
    ...(first && { ...written.get(first)?.row.properties, ...placementOf(first, base.section) }),
    ...(kind && { dataChange: kind }),
  })
  const changeTo = (cell: Cell | undefined, { was }: LaidRow): Properties =>
    cell && was.has(cell) ? { dataChange: 'changed', dataWas: was.get(cell) } : {}

  if (original.tagName !== 'table') {
    const items = rows.map((row) => {
      const [term, text] = row.cells
      const item = text && written.get(text)?.row
      const label =
        original.tagName === 'ol' || !term ? [] : [node('strong', {}, [textNode(`${term.text}: `)])]
      const children = item?.tagName === 'li' ? item.children : [...label, ...plainNodes(text)]
      const value = original.tagName === 'ol' ? { value: term?.text } : {}
      return node('li', { ...marks(row), ...changeTo(text, row), ...value }, children)
    })
    return { ...original, children: items }
  }
  const body = rows.map((row) => {
    const cells = row.cells.map((cell) => {
      const { properties, children = plainNodes(cell) } = written.get(cell)?.cell ?? {}
      return node('td', { ...properties, ...changeTo(cell, row) }, children)
    })
    return node('tr', marks(row), cells)
  })
  const header = columns.map((name, index) => {
    const { align } = (body[0]?.children[index] as Element | undefined)?.properties ?? {}
    const isNew = index >= base.table.columns.length
    return node('th', { ...(align && { align }), ...(isNew && { dataChange: 'added' }) }, [
      textNode(name),
    ])
  })
  const head = node('thead', {}, [node('tr', {}, header)])
  return {
    ...original,
    children: [...childrenTagged(original, 'caption'), head, node('tbody', {}, body)],
  }
}

/** The elements that each cell was written in, which keep its emphasis and links. */
function cellElements(
  { table, section }: ShownTable,
  home: Section,
): [Cell, { row: Element; cell?: Element }][] {
  return table.rows.flatMap((cells) => {
    const found = cells[0] && elementAt(section, cells[0], 'tr', 'li')
    if (!found) return []
    const [row] = moveBlocks([found], section, home) as [Element]
    const written = childrenTagged(row, 'td', 'th')
    const isPlain =
      written.length === cells.length && written.every(({ properties }) => !properties.rowSpan)
    return cells.map((cell, index): [Cell, { row: Element; cell?: Element }] => [
      cell,
      { row, cell: isPlain ? written[index] : undefined },
    ])
  })
}

function plainNodes(cell: Cell | undefined): ElementContent[] {
  const parts = cell?.value ? [cell.value] : (cell?.parts ?? [cell?.text ?? ''])
  return parts.map((part) => (typeof part === 'string' ? textNode(part) : valueNode(part)))
}
