import type { Element } from 'hast'
import { childrenTagged, element, isElement, withoutSpace } from '../book/section/tree'
import type { ResolvedBook } from '../reference/model'
import { classed, type Context } from './context'
import { oncePer } from '../once'

const MOST_DOTS = 10

/** Each rung's rating, by its file and line. */
const ratingsOf = oncePer((book: ResolvedBook) => {
  const rungs = book.tables.filter(({ kind }) => kind === 'ladder').flatMap(({ rows }) => rows)
  return new Map(rungs.map(([cell]) => [`${cell?.file}:${cell?.line}`, Number(cell?.text)]))
})

export function ladder(list: Element, { book, section }: Context): Element | undefined {
  const rungs = childrenTagged(list, 'li').map((item) => {
    const { dataFile = section.file, dataLine } = item.properties
    const at = `${dataFile}:${section.line + Number(dataLine)}`
    return { item, rating: ratingsOf(book).get(at) ?? NaN }
  })
  const top = rungs.reduce((highest, { rating }) => Math.max(highest, rating), 0)
  if (Number.isNaN(top) || top > MOST_DOTS) return undefined
  const children = rungs.map(({ item, rating }) => ({
    ...item,
    children: [dots(rating, top), element('div', {}, item.children)],
  }))
  return classed({ ...list, children }, 'ladder')
}

function dots(rating: number, top: number): Element {
  const row = Array.from({ length: top }, (_, index) =>
    element('span', { className: index < rating ? ['dot', 'filled'] : ['dot'] }, []),
  )
  const label = { role: 'img', ariaLabel: `Rating ${rating}` }
  return element('span', { className: ['dots'], dataRating: rating, dataTop: top, ...label }, row)
}

export function terms(list: Element): Element | undefined {
  return childrenTagged(list, 'li').every(opensBold) ? classed(list, 'terms') : undefined
}

function opensBold({ children }: Element): boolean {
  const [first] = withoutSpace(children)
  if (!isElement(first)) return false
  return first.tagName === 'strong' || (first.tagName === 'p' && opensBold(first))
}
