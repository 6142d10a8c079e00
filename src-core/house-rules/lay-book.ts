import type { Cell, Section, Table } from '../book/model'
import { plainText, tagged, textNode, withoutSpace } from '../book/section/tree'
import { positionOf } from '../common/diagnostic'
import type { ChangeLog } from './change-log'
import { blocksOf, elementAt, holds, rewriteNodes, withBlocks } from '../book/content'
import { laySection } from './lay-section'
import { amendedTable, layTable } from './lay-table'
import { layValues } from './lay-values'
import { showTable } from './show-table'
import type { Stack } from './stack'

/** Lays a book of house rules over the stack, which it changes. `layOutline` has matched their ids. */
export function layBook(stack: Stack, layer: Stack, log: ChangeLog): void {
  layValues(stack, layer, log)
  stack.values.push(...layer.values)
  stack.rulesBlocks.push(...layer.rulesBlocks)

  const beneath = stack.tables.map(({ name }) => name)
  const added: Table[] = []
  for (const table of layer.tables) {
    const base = amendedTable(table, stack.tables)
    if (base) {
      stack.tables[stack.tables.indexOf(base)] = amend(base, table, stack, layer, log)
      continue
    }
    added.push(table)
    if (!table.captioned) continue
    const { name, sectionId } = table
    log.suspect('table', name, beneath, table)
    log.changes.push({ subject: 'table', kind: 'added', name, sectionId, ...positionOf(table) })
  }
  stack.tables.push(...added)

  for (const [id, section] of layer.sections) {
    const base = stack.sections.get(id)
    const tables = [...stack.tables, ...layer.tables]
    stack.sections.set(
      id,
      base ? laySection(base, section, tables, log) : addedSection(section, log),
    )
  }
}

function addedSection(section: Section, log: ChangeLog): Section {
  const { id: sectionId, title: name } = section
  const change = { name, now: plainText(blocksOf(section)), sectionId, ...positionOf(section) }
  log.record(`section ${sectionId}`, { subject: 'section', kind: 'added', ...change })
  return { ...section, change: { kind: 'added' } }
}

function amend(base: Table, over: Table, stack: Stack, layer: Stack, log: ChangeLog): Table {
  const home = stack.sections.get(base.sectionId)
  const section = layer.sections.get(over.sectionId)
  const { columns, rows } = layTable(base, over, (cells) => isStruck(cells, section), log)
  const original = home && base.kind !== 'catalogue' && elementAt(home, base, 'table', 'ol', 'ul')
  if (original && section && over.kind !== 'catalogue') {
    const shown = showTable(
      original,
      columns,
      rows,
      { table: base, section: home },
      { table: over, section },
    )
    const blocks = rewriteNodes(blocksOf(home), (element) =>
      element === original ? [shown] : undefined,
    )
    stack.sections.set(home.id, withBlocks(home, blocks))
    layer.sections.set(
      section.id,
      (section.id === home.id ? withoutTable : withChangesCaption)(section, over),
    )
  }
  return {
    ...base,
    captioned: base.captioned || (base.kind === 'catalogue' && over.captioned),
    columns,
    rows: rows.filter(({ kind }) => kind !== 'removed').map(({ cells }) => cells),
  }
}

/** Whether the row's name is struck through, as in `~~Sailing~~`. */
function isStruck([first]: Cell[], section: Section | undefined): boolean {
  const row = first && section && elementAt(section, first, 'tr', 'li')
  if (!row) return false
  return holds(
    row,
    (element) =>
      tagged(element, 'del', 's') !== undefined &&
      plainText([row]).startsWith(plainText([element])) &&
      plainText([element]).startsWith(first.text),
  )
}

/** Elsewhere it stays as written, but must not pass for the whole table. */
function withChangesCaption(section: Section, table: Table): Section {
  const caption = tagged(elementAt(section, table, 'table')?.children[0], 'caption')
  const children = [textNode(`Changes to ${table.name}`)]
  return withBlocks(
    section,
    rewriteNodes(blocksOf(section), (element) =>
      element === caption ? [{ ...caption, children }] : undefined,
    ),
  )
}

/** Where the whole table is shown, the part that amends it would only repeat it. */
function withoutTable(section: Section, table: Table): Section {
  const element = elementAt(section, table, 'table', 'ol', 'ul')
  const blocks = withoutSpace(blocksOf(section))
  const isItsCaption = (index: number): boolean =>
    blocks[index + 1] === element &&
    String(tagged(blocks[index], 'p')?.properties.className) === 'caption'
  return withBlocks(
    section,
    blocks.filter((block, index) => block !== element && !isItsCaption(index)),
  )
}
