import { slugOf } from '../../book/slug'
import { COLUMN } from '../../book/collections/collection-table'
import { sectionsById } from '../../book/lineage'
import type { Cell, Table } from '../../book/model'
import { fileNameOf, folderOf } from '../../book/paths'
import { memoized } from '../../common/memo'
import { oncePer } from '../../common/once'
import { conventionsOf, type NumberStyle } from '../../rules/tables/number-style'
import type { ResolvedBook } from '../model'
import { shorten } from '../passages'
import { foldText } from '../words'
import { facetOf, tellsApart } from './facet-options'
import { fieldFacet } from './field-facets'
import { listFacet } from './list-facet'
import type { Facet, ListedCollection, ListedEntry } from './model'
import { subtitleFacets } from './subtitle-facets'

const LONGEST_SUMMARY = 70
const SCORE_LABEL = /^\p{L}{3}$/u

export function collectionsIn({ tables }: Pick<ResolvedBook, 'tables'>): Table[] {
  return tables.filter(({ kind, rows }) => kind === 'catalogue' && rows.length > 0)
}

/** A book's collections, the largest first, each with the filters that its own fields give. */
export const compendiumOf = oncePer((book: ResolvedBook): ListedCollection[] => {
  const uses = new Map<string, number>()
  const tables = collectionsIn(book)
  const listed = tables.map((table) => {
    const slug = slugOf(table.name) || 'entries'
    const count = uses.set(slug, (uses.get(slug) ?? 0) + 1).get(slug)
    const hasNamesake = tables.some((other) => other !== table && other.name === table.name)
    const name = hasNamesake ? `${table.name}, ${whereaboutsOf(table)}` : table.name
    return { key: count === 1 ? slug : `${slug}-${count}`, ...listCollection(book, table), name }
  })
  return listed.sort((a, b) => b.entries.length - a.entries.length)
})

function whereaboutsOf({ rows }: Table): string {
  const [first, last] = [rows[0]?.[0], rows.at(-1)?.[0]]
  if (first?.file !== last?.file)
    return `in the folder ${folderOf(first?.file ?? '') || 'of the book'}`
  return `in ${fileNameOf(first?.file ?? '')}`
}

/** The indexes of the columns that the writer labelled. */
function fieldColumnsIn({ columns, inferred = [] }: Table): number[] {
  const unlabelled = [COLUMN.subtitle, COLUMN.text, ...inferred]
  return columns.flatMap((name, at) => (at > 0 && !unlabelled.includes(name) ? at : []))
}

interface FieldTexts {
  labelled: { label: string; texts: string[] }[]
  subtitles: string[]
  style: NumberStyle
}

/** Most edits change no field. */
const ownFacets = memoized(({ labelled, subtitles, style }: FieldTexts) => ({
  byField: labelled.flatMap(({ label, texts }) => fieldFacet(label, texts, style) ?? []),
  bySubtitle: subtitleFacets(subtitles),
}))

function listCollection(book: ResolvedBook, table: Table): Omit<ListedCollection, 'key'> {
  const { name, columns, rows, inferred } = table
  const textsIn = (column: number): string[] => rows.map((row) => row[column]?.text ?? '')
  const fields = fieldColumnsIn(table)
  const subtitles = textsIn(columns.indexOf(COLUMN.subtitle))
  const groups = inferred?.includes(COLUMN.group) ? textsIn(columns.indexOf(COLUMN.group)) : []
  const own = new Set(rows.flatMap(([first]) => first?.entry?.sectionId ?? []))
  const lists = listFacet(book, textsIn(0), own)
  const style = conventionsOf(book).styleIn(table.file)
  const labelled = fields.map((at) => ({ label: columns[at] ?? '', texts: textsIn(at) }))
  const holder = sectionsById(book).get(rows[0]?.[0]?.entry?.sectionId ?? '')?.content ?? table
  const { byField, bySubtitle } = ownFacets(holder, { labelled, subtitles, style }, {})
  // Ranges take a line each and come first, but a row of scores would push all else out of sight.
  const ranges = byField.filter(({ kind, label }) => kind === 'range' && !SCORE_LABEL.test(label))
  const facets = [
    ...ranges,
    ...bySubtitle,
    lists,
    ...byField.filter((facet) => !ranges.includes(facet)),
    groupFacet(groups),
  ]

  const entries = rows.flatMap((row, at): ListedEntry[] => {
    const [first] = row
    if (!first?.entry) return []
    const listedIn = lists.held[at]?.map((option) => lists.options[option]?.text) ?? []
    const values = [first.text, subtitles[at], ...fields.map((column) => row[column]?.text)]
    const summary = shorten(subtitles[at] || fieldSummary(table, fields, row), LONGEST_SUMMARY)
    const words = foldText([...values, groups[at], ...listedIn].join(' '))
    return [
      { ...first.entry, name: first.text, file: first.file, line: first.line, summary, words },
    ]
  })
  return { name, entries, facets: facets.filter(tellsApart) }
}

function fieldSummary({ columns }: Table, fields: number[], row: Cell[]): string {
  const filled = fields.filter((at) => row[at]?.text)
  const summary = filled.map((at) => `${columns[at]} ${row[at]?.text}`).join(' · ')
  return summary || (row[columns.indexOf(COLUMN.text)]?.text ?? '')
}

/** A family such as "Spells (A)" says nothing that the order does not. */
function groupFacet(groups: string[]): Facet {
  const isInitial = (title: string): boolean =>
    /(?:^|[ (])\p{Lu}(?: ?[-–] ?\p{Lu})?\)?$/u.test(title)
  return facetOf(
    COLUMN.group,
    groups.map((text) => (text === '' || isInitial(text) ? [] : [{ text }])),
  )
}
