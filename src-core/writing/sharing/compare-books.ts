import { groupBy } from '../../common/group-by'
import type { Book, Table } from '../../book/model'
import { plainText } from '../../book/section/tree'
import { blocksOf } from '../../book/content'
import { dataTest } from '../../house-rules/lay-section'
import { layStatements } from '../../house-rules/lay-statements'
import { rowText } from '../../house-rules/lay-table'
import type { Change } from '../../book/layers'
import { keyedStatements, statementText, titleOfLine } from '../../house-rules/statement-keys'
import { foldName } from '../../common/names'
import { parseBlock } from '../../syntax/parse-block'

export type BookDifference = Pick<Change, 'subject' | 'kind' | 'name' | 'was' | 'now'>

interface Fact {
  name: string
  text: string
}

/** What differs between two versions of a book, in its values, tables, rows, sections and rules. */
export function compareBooks(before: Book, after: Book): BookDifference[] {
  return [
    ...differences('value', valuesOf(before), valuesOf(after)),
    ...tableDifferences(before, after),
    ...differences('rule', rulesOf(before), rulesOf(after)),
    ...differences('section', sectionsOf(before), sectionsOf(after)),
  ]
}

function differences(subject: Change['subject'], before: Fact[], after: Fact[]): BookDifference[] {
  return paired(before, after).flatMap(([old, fact]): BookDifference[] => {
    const name = (fact ?? old)?.name ?? ''
    if (old?.text === fact?.text) return []
    const kind = !old ? 'added' : fact ? 'changed' : 'removed'
    return [{ subject, kind, name, was: old?.text, now: fact?.text }]
  })
}

/** Namesakes pair off in order. */
function paired<Item extends { name: string }>(
  before: Item[],
  after: Item[],
): [Item | undefined, Item | undefined][] {
  const waiting = groupBy(before, ({ name }) => foldName(name))
  const pairs = after.map((item): [Item | undefined, Item] => [
    waiting.get(foldName(item.name))?.shift(),
    item,
  ])
  return [
    ...pairs,
    ...[...waiting.values()].flat().map((item): [Item, undefined] => [item, undefined]),
  ]
}

function tableDifferences(before: Book, after: Book): BookDifference[] {
  const listed = ({ tables }: Book): Table[] => tables.filter(({ kind }) => kind !== 'catalogue')
  const rowsOf = ({ name, rows, columns }: Table): (Fact & { cells: Fact[] })[] =>
    rows.map((row) => {
      const rowName = `${name} › ${row[0]?.text}`
      const cells = row.map(({ text }, index) => ({ name: `${rowName} › ${columns[index]}`, text }))
      return { name: rowName, text: rowText(row), cells: cells.slice(1).filter(({ text }) => text) }
    })
  return paired(listed(before), listed(after)).flatMap(([old, table]): BookDifference[] => {
    if (!old || !table)
      return [
        { subject: 'table', kind: old ? 'removed' : 'added', name: (old ?? table)?.name ?? '' },
      ]
    return paired(rowsOf(old), rowsOf(table)).flatMap(([was, now]) =>
      was && now
        ? differences('row', was.cells, now.cells)
        : differences('row', was ? [was] : [], now ? [now] : []),
    )
  })
}

function valuesOf({ values }: Book): Fact[] {
  return values.flatMap(({ name, formula }) => (name ? [{ name, text: formula }] : []))
}

function rulesOf(book: Book): Fact[] {
  const written = book.rulesBlocks.flatMap((block) => parseBlock(block).statements)
  return keyedStatements(layStatements(book, written, []).statements)
    .filter(({ statement }) => statement.verb !== 'example')
    .map((line) => ({
      name: titleOfLine(line),
      // A list's own lines are compared one by one.
      text: line.statement.verb === 'list' ? line.statement.text : statementText(line.statement),
    }))
}

/** Their prose alone, with each named value as its name, since the rest is compared apart. */
function sectionsOf({ sections, tables }: Book): Fact[] {
  const tablesIn = groupBy(tables, ({ sectionId }) => sectionId)
  return sections.map((section) => {
    const isData = dataTest(section, tablesIn.get(section.id) ?? [])
    const text = plainText(
      blocksOf(section).filter((block) => !isData(block)),
      ({ properties, children }) =>
        'dataValue' in properties
          ? plainText(children)
              .replace(/^\s*=|=.*/, '')
              .trim()
          : undefined,
    )
    return { name: section.title, text }
  })
}
