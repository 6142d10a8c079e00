import type { Element } from 'hast'
import type { Table } from '../../book/model'
import { childrenTagged, element, isElement, withoutSpace } from '../../book/section/tree'
import { foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import type { ResolvedBook } from '../../reference/model'
import type { Rules } from '../../rules/model'
import { Interest } from '../../rules/tables/table-index'
import { withClass, type ResolveContext } from './context'
import { lineKey } from '../../common/diagnostic'

const MOST_DOTS = 10

/** Each rung's rating and ladder, by its file and line. */
const rungsOf = oncePer((book: ResolvedBook) => {
  const rungs = book.tables
    .filter(({ kind }) => kind === 'ladder')
    .flatMap((table) => table.rows.map(([cell]) => ({ table, cell })))
  return new Map(rungs.map((rung) => [rung.cell && lineKey(rung.cell), rung]))
})

export function ladder(
  list: Element,
  { rules, book, section }: ResolveContext,
): Element | undefined {
  const rungs = childrenTagged(list, 'li').map((item) => {
    const { dataFile = section.file, dataLine } = item.properties
    const rung = rungsOf(book).get(
      lineKey({ file: String(dataFile), line: section.line + Number(dataLine) }),
    )
    return { item, table: rung?.table, rating: Number(rung?.cell?.text) }
  })
  const table = rungs[0]?.table
  if (!table || !givesRatings(table, rules)) return undefined
  const top = rungs.reduce((highest, { rating }) => Math.max(highest, rating), 0)
  if (Number.isNaN(top) || top > MOST_DOTS) return undefined
  const children = rungs.map(({ item, rating }) => ({
    ...item,
    children: [dots(rating, top), element('div', {}, item.children)],
  }))
  return withClass({ ...list, children }, 'ladder')
}

/** A plain 1, 2, 3 is far more often steps than ratings, so it keeps its numbers unless a trait has its name. */
function givesRatings({ name, captioned, rows }: Table, { members, tables }: Rules): boolean {
  return (
    captioned ||
    rows.some(([cell], index) => Number(cell?.text) !== index + 1) ||
    members.some((member) => member.kind === 'trait' && foldName(member.name) === foldName(name)) ||
    tables.rowsNamed(name).some(({ table }) => tables.interestIn(table) === Interest.extended)
  )
}

function dots(rating: number, top: number): Element {
  const row = Array.from({ length: top }, (_, index) =>
    element('span', { className: index < rating ? ['dot', 'filled'] : ['dot'] }, []),
  )
  const label = { role: 'img', ariaLabel: `Rating ${rating}` }
  return element('span', { className: ['dots'], dataRating: rating, dataTop: top, ...label }, row)
}

export function terms(list: Element): Element | undefined {
  return childrenTagged(list, 'li').every(opensBold) ? withClass(list, 'terms') : undefined
}

function opensBold({ children }: Element): boolean {
  const [first] = withoutSpace(children)
  if (!isElement(first)) return false
  return first.tagName === 'strong' || (first.tagName === 'p' && opensBold(first))
}
