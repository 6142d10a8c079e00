import { lineageOf } from '../../book/lineage'
import type { Section } from '../../book/model'
import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import type { ResolvedBook } from '../model'
import { proseOf, type Prose } from '../passages'
import { facetOf } from './facet-options'
import type { Facet, FacetOption } from './model'

const LABEL = 'Listed in'
const FEWEST_NAMES = 3
const LONGEST_LINE = 600

/** The folded items of a text that is mostly a list: by line, by cell or by comma. */
const itemsOf = oncePer(({ passages }: Prose) => {
  const lines = passages.filter(({ text }) => text.length < LONGEST_LINE && !/[.!?] /.test(text))
  const items = lines.flatMap(({ text }) => text.replace(/^[^:]{1,30}: /, '').split(/ · |\n|, /))
  const names = items.map((item) => foldName(item.replace(/\s*\(.*\)$|[*†.]+$/, '')))
  return names.filter((name) => /\p{L}/u.test(name))
})

const listsOf = oncePer((book: ResolvedBook) =>
  book.sections.flatMap((section) => {
    const names = itemsOf(proseOf(book, section))
    return names.length > 0 ? { section, names } : []
  }),
)

/** Which lists name each entry, as a class's list of spells does. */
export function listFacet(book: ResolvedBook, names: string[], own: Set<string>): Facet {
  const indexes = new Map(names.map((name, at) => [foldName(name), at]))
  const lists = listsOf(book).flatMap(({ section, names: items }) => {
    const listed = items.map((item) => indexes.get(item)).filter((at) => at !== undefined)
    return listed.length * 2 > items.length && !own.has(section.id) ? { section, listed } : []
  })
  const byTitle = groupBy(lists, ({ section }) => foldName(section.title))
  // Each class has its own "1st Level", and it is the class that tells the lists apart.
  const titleOf = (section: Section): string => {
    const parents = byTitle
      .get(foldName(section.title))
      ?.map((list) => parentOf(book, list.section))
    const isPart = new Set(parents).size > 1 || /\d/.test(section.title)
    return (isPart && parentOf(book, section)) || section.title
  }
  const options = names.map((): FacetOption[] => [])
  for (const [text, parts] of groupBy(lists, ({ section }) => titleOf(section))) {
    const listed = new Set(parts.flatMap((part) => part.listed))
    if (listed.size >= Math.min(FEWEST_NAMES, names.length - 1))
      for (const at of listed) options[at]?.push({ text })
  }
  return facetOf(LABEL, options)
}

function parentOf(book: ResolvedBook, { parentId }: Section): string | undefined {
  return lineageOf(book, parentId).at(-1)?.title
}
