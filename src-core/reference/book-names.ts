import { groupBy } from '../common/group-by'
import type { Section, Table } from '../book/model'
import { literalIn, rangeIn } from '../rules/tables/cell-value'
import { findAliases } from './aliases'
import type { NamedPlace, BookPlace, ResolvedBook } from './model'
import { passageAt, proseOf, type Prose } from './passages'
import { nameKey } from './words'
import { oncePer } from '../common/once'

interface Keyword {
  name: string
  alone: boolean
}

const LONGEST_NAME = 48
const MOST_WORDS = 6
/** Bold that is used more often than this is a label, as in a stat block, and defines nothing. */
const MOST_KEYWORD_USES = 3

/** Everything in the book that has a name: headings, terms, tables, rows, keywords, then aliases. */
export const namesOf = oncePer((book: ResolvedBook): NamedPlace[] => {
  const keywords = book.sections.flatMap((section) => keywordsOf(book, section))
  const found = [
    ...book.sections.map((at): NamedPlace => ({ name: at.title, kind: 'heading', ...placeOf(at) })),
    ...book.terms.map((at): NamedPlace => ({ name: at.name, kind: 'term', ...placeOf(at) })),
    ...book.tables.flatMap(tableNames),
    ...[...groupBy(keywords, ({ name }) => name.toLowerCase()).values()]
      .flatMap((uses) => uses.filter(({ alone }) => alone || uses.length <= MOST_KEYWORD_USES))
      .map((at): NamedPlace => ({ name: at.name, kind: 'keyword', ...placeOf(at) })),
  ]
  const seen = new Set<string>()
  const names = found.filter(({ name, sectionId }) => {
    const key = `${sectionId} ${nameKey(name)}`
    return !seen.has(key) && seen.add(key)
  })
  return [...names, ...findAliases(book, names)]
})

export function placeOf(at: Section | BookPlace): BookPlace {
  return { sectionId: 'id' in at ? at.id : at.sectionId, file: at.file, line: at.line }
}

/** A few words that start with a letter: not a number, a die or a sentence. */
export function readsAsName(text: string): boolean {
  if ((text.length < 2 && !/\p{Lo}/u.test(text)) || text.length > LONGEST_NAME) return false
  const isSentence = /[.!?。] |[.!?。]["”]?$/.test(text) || text.split(' ').length > MOST_WORDS
  return !isSentence && /^["“'‘]?\p{L}/u.test(text) && literalIn(text) === undefined
}

function tableNames(table: Table): NamedPlace[] {
  const own: NamedPlace[] = table.captioned
    ? [{ name: table.name, kind: 'table', ...placeOf(table) }]
    : []
  // The rows of a catalogue are headings, and those of a term list are terms.
  if (table.kind === 'catalogue' || table.kind === 'ladder') return own
  const rows = namingColumns(table).flatMap((column) =>
    table.rows.flatMap((row): NamedPlace[] => {
      const cell = row[column]
      const name = cell?.text.replace(/^[^\p{L}\p{N}"“(]+|[*†‡:]+$/gu, '') ?? ''
      if (!cell || !readsAsName(name)) return []
      return [{ name, kind: 'row', ...placeOf(table), file: cell.file, line: cell.line }]
    }),
  )
  return [...own, ...rows]
}

/** The first column, or after a column of rolls, names that the next column says more about. */
function namingColumns({ columns, rows }: Table): number[] {
  const mostly = (column: number, test: (text: string) => unknown): boolean =>
    rows.filter((row) => test(row[column]?.text ?? '')).length * 2 > rows.length
  if (!mostly(0, rangeIn)) return [0]
  const isWords = (text: string): boolean => /\p{L}/u.test(text)
  return [...columns.keys()].filter(
    (at) => mostly(at - 1, rangeIn) && mostly(at, readsAsName) && mostly(at + 1, isWords),
  )
}

function keywordsOf(book: ResolvedBook, section: Section): (BookPlace & Keyword)[] {
  const { id: sectionId, file, line } = section
  return keywordsIn(proseOf(book, section)).map(({ name, alone, offset }) => {
    return { name, alone, sectionId, file, line: line + offset }
  })
}

/** Bold that is `alone` in its paragraph serves as a heading, however often it is used. */
const keywordsIn = oncePer(({ bold, passages }: Prose) =>
  bold.flatMap(({ text, offset }) => {
    const name = text.replace(/\s*[.:：,]$/, '')
    if (!readsAsName(name)) return []
    return [{ name, alone: passageAt(passages, offset)?.text === text, offset }]
  }),
)
