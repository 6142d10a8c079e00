import type { Element } from 'hast'
import { childrenTagged, eachElement, plainText } from '@core/book/section/tree'
import { styled, tag } from '@core/publish/sheet/excerpts'

/** How many letters fit across a column of text, and what the gap between two cells takes. */
const LINE_LENGTH = 56
const GAP = 1.5
/** A cell of prose is hard to read in fewer. */
const PROSE_LENGTH = 22

/** A table too wide for a column of text as a paragraph for each row. Nothing, if it fits. */
export function asRecords(table: Element): Element[] | undefined {
  const rows: Element[][] = []
  eachElement([table], (node) => {
    if (node.tagName === 'tr') rows.push(childrenTagged(node, 'th', 'td'))
  })
  const [head = [], ...body] = rows
  const needs = head.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, leastLength(row[column])), 0),
  )
  const fits = needs.reduce((sum, length) => sum + length + GAP, 0) <= LINE_LENGTH
  if (fits || body.length === 0 || body.some((row) => row.length !== head.length)) return undefined

  const captions = childrenTagged(table, 'caption')
  return [
    ...captions.map(({ children }) => styled('caption', tag('p', ...children))),
    ...body.map(([name, ...cells]) =>
      tag(
        'p',
        tag('strong', ...(name?.children ?? [])),
        ...cells.flatMap(({ children }, index) => [
          ' · ',
          tag('small', ...(head[index + 1]?.children ?? []), ' '),
          ...children,
        ]),
      ),
    ),
  ]
}

function leastLength(cell: Element | undefined): number {
  const text = cell ? plainText([cell]) : ''
  const longestWord = Math.max(...text.split(' ').map(({ length }) => length))
  return Math.max(longestWord, text.length > 2 * PROSE_LENGTH ? PROSE_LENGTH : 0)
}
