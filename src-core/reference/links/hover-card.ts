import { groupBy } from '../../common/group-by'
import type { Cell, Section, Table } from '../../book/model'
import { foldName } from '../../common/names'
import { placeOf } from '../book-names'
import { isInGlossary } from '../glossary'
import { COLUMN } from '../../book/collections/collection-table'
import { collectionsIn } from '../compendium/compendium'
import type { CardField, HoverCard, ResolvedBook } from '../model'
import { passageAt, proseOf, shorten } from '../passages'
import { sectionsById, trailOf } from '../../book/lineage'
import { oncePer } from '../../common/once'
import { lineKey } from '../../common/diagnostic'

const FEWEST_SCORES = 3
const LONGEST_TEXT = 420
/** An opening takes further passages until it is this long. */
const SHORTEST_OPENING = 200

/** A site makes a card for every target, so searching the book for each would square the work. */
const definersOf = oncePer((book: ResolvedBook) => ({
  terms: groupBy(book.terms, lineKey),
  rows: groupBy(
    book.tables.flatMap((table) => table.rows.map((row) => ({ table, row }))),
    ({ row: [first] }) => first && lineKey(first),
  ),
  boxes: groupBy(
    collectionsIn(book).flatMap((table) => table.rows.map((row) => ({ table, row }))),
    ({ row: [first] }) =>
      first?.entry?.isBoxed && `${first.entry.sectionId} ${foldName(first.text)}`,
  ),
  glossary: groupBy(
    book.terms.filter(({ sectionId }) => isInGlossary(book, sectionId)),
    ({ name }) => foldName(name),
  ),
}))

/** What to show for a link's target: its `href` without the `#`, and its `dataTargetLine`. */
export function hoverCardOf(
  book: ResolvedBook,
  { sectionId, line: wanted }: { sectionId: string; line?: number },
): HoverCard | undefined {
  const section = sectionsById(book).get(sectionId)
  if (!section) return undefined
  const line = wanted ?? section.line
  const place = { ...placeOf(section), line }
  const within = { ...place, breadcrumb: trailOf(book, sectionId) }
  const whole = { ...place, title: section.title, breadcrumb: trailOf(book, section.parentId) }
  const { terms, rows, boxes, glossary } = definersOf(book)
  const here = lineKey({ file: section.file, line })

  const [term] = terms.get(here) ?? []
  if (term) return { ...within, kind: 'definition', title: term.name, text: brief(term.definition) }
  const ownBox =
    line === section.line ? boxes.get(`${sectionId} ${foldName(section.title)}`) : undefined
  const [found] = rows.get(here) ?? ownBox ?? []
  if (found) {
    const { table, row } = found
    const title = row[0]?.text || table.name
    if (table.kind === 'catalogue')
      return { ...whole, title, kind: 'row', ...statBlockOf(table, row) }
    return { ...within, kind: 'row', title, fields: fieldsOf(table, row), scores: [] }
  }
  const [entry] = glossary.get(foldName(section.title)) ?? []
  if (entry && line === section.line) {
    return { ...whole, kind: 'definition', text: brief(entry.definition) }
  }
  return { ...whole, kind: 'passage', text: openingAt(book, section, line) }
}

/** A run of short numbers under short labels is shown as one row of scores. */
function statBlockOf(table: Table, row: Cell[]): { fields: CardField[]; scores: CardField[] } {
  const all = fieldsOf(table, row).filter(({ label }) => label !== COLUMN.group)
  const scores = all.filter(
    ({ label, text }) => /^.{1,5}$/.test(label) && /^[+−-]?\d+(?: \(.{1,3}\))?$/.test(text),
  )
  if (scores.length < FEWEST_SCORES) return { fields: all, scores: [] }
  return { fields: all.filter((field) => !scores.includes(field)), scores }
}

function fieldsOf({ columns }: Table, row: Cell[]): CardField[] {
  return columns
    .map((name, at) => ({
      label: /^(?:Column \d+|Subtitle|Text)$/.test(name) ? '' : name,
      text: brief(row[at]?.text ?? ''),
    }))
    .filter(({ text }, at) => at > 0 && text)
}

/** Passages from the line on, one to a line. A heading with no text lists what it holds. */
function openingAt(book: ResolvedBook, section: Section, line: number): string {
  const { passages } = proseOf(book, section)
  const first = passageAt(passages, line - section.line)
  if (!first) {
    const children = book.sections.filter(({ parentId }) => parentId === section.id)
    return brief(children.map(({ title }) => title).join(' · '))
  }
  let opening = ''
  for (const { text } of passages.slice(passages.indexOf(first))) {
    if (opening.length >= SHORTEST_OPENING) break
    opening += `${shorten(text, LONGEST_TEXT - opening.length)}\n`
  }
  return opening.trimEnd()
}

function brief(text: string): string {
  return shorten(text, LONGEST_TEXT)
}
