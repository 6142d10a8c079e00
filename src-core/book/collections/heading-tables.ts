import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { once } from '../../common/once'
import { blocksOf } from '../content'
import type { Book, Cell, Section, Table } from '../model'
import { readLabel } from '../section/labels'
import { tagged } from '../section/tree'
import { COLUMN, namingAt } from './collection-table'
import { holdersOf, pathTo, type Holder } from './holders'
import { proseCell, sectionText } from './section-text'

interface EntryRow {
  table: Table
  cells: Cell[]
  /** What it stands in, outermost first. */
  path: Holder[]
}

/** Makes tables of what stands under a heading or in a folder, for whoever asks by its name. */
export class HeadingTables {
  private readonly holders = once(() => holdersOf(this.book.sections, this.book.info.title))
  private readonly titled = once(() => groupBy(this.holders().all, ({ title }) => foldName(title)))
  private readonly valuesIn = once(() => groupBy(this.book.values, ({ sectionId }) => sectionId))
  private readonly rows = once(() =>
    this.collections.flatMap((table) =>
      table.rows.flatMap((cells): EntryRow[] => {
        const { entry, line, text } = cells[0] ?? {}
        const own = this.holders().byId.get(entry?.sectionId ?? '')
        const isWithin = line !== own?.section?.line && text !== own?.title
        return own ? [{ table, cells, path: pathTo(isWithin ? own : own.parent) }] : []
      }),
    ),
  )
  private readonly rowsByHome = once(() => groupBy(this.rows(), ({ path }) => path.at(-1)))

  /** `isNamed` tells a family that is asked for by its own name, and so is no part of a wider one. */
  constructor(
    private readonly book: Book,
    private readonly collections: Table[],
    private readonly isNamed: (title: string) => boolean = () => false,
  ) {}

  /** A table for each heading or folder of that name with entries directly in it. */
  families(name: string): Table[] {
    if (this.collections.length === 0) return []
    return this.holdersNamed(name)
      .filter((holder) => this.isFamily(holder))
      .flatMap((holder) => this.entriesUnder(holder) ?? [])
  }

  /** Entries at any depth, an entry's own fields, subheadings, or paragraphs with run-in names. */
  anyUnder(name: string): Table[] {
    for (const holder of this.holdersNamed(name)) {
      const table = this.entriesUnder(holder) ?? this.fieldsOf(holder) ?? this.proseUnder(holder)
      if (table) return [table]
    }
    return []
  }

  private holdersNamed(name: string): Holder[] {
    return this.titled().get(foldName(name)) ?? []
  }

  private isFamily(holder: Holder): boolean {
    return (this.rowsByHome().get(holder)?.length ?? 0) > 1
  }

  private entriesUnder(holder: Holder): Table | undefined {
    const isApart = (inner: Holder): boolean =>
      this.isFamily(holder) && this.isFamily(inner) && this.isNamed(inner.title)
    const rows = this.rows().filter(
      ({ path }) => path.includes(holder) && !path.slice(path.indexOf(holder) + 1).some(isApart),
    )
    const tables = [...new Set(rows.map(({ table }) => table))]
    const [first, second] = tables
    const at =
      holder.section ?? this.holders().byId.get(rows[0]?.cells[0]?.entry?.sectionId ?? '')?.section
    if (!first || !at || rows.length * 2 < holder.members.length) return undefined
    if (!second && rows.length === first.rows.length && first.name === holder.title) return first

    const cellOf = ({ table, cells }: EntryRow, column: string): Cell | undefined =>
      cells[table.columns.indexOf(column)]
    const columns = [...new Set(tables.flatMap((table) => table.columns))].filter(
      (column) => column === COLUMN.text || rows.some((row) => cellOf(row, column)?.text),
    )
    const blank = ({ cells }: EntryRow): Cell => {
      const { file, line, column } = cells[0] ?? first
      return { text: '', file, line, column }
    }
    return {
      ...namingAt(holder.title, at, false),
      kind: 'catalogue',
      columns,
      rows: rows.map((row) => columns.map((column) => cellOf(row, column) ?? blank(row))),
      inferred: tables.flatMap(({ inferred = [] }) => inferred),
    }
  }

  private fieldsOf({ section }: Holder): Table | undefined {
    const row = this.rows().find(
      ({ cells }) => cells[0]?.line === section?.line && cells[0]?.file === section?.file,
    )
    if (!section || !row) return undefined
    const rows = row.cells.flatMap((cell, at) => {
      const { file, line, column } = cell
      const label = { text: row.table.columns[at] ?? '', file, line, column }
      return cell.text && line > section.line && label.text !== COLUMN.text ? [[label, cell]] : []
    })
    const columns = ['Term', COLUMN.text]
    return { ...namingAt(section.title, section, false), kind: 'terms', columns, rows }
  }

  private proseUnder(holder: Holder): Table | undefined {
    const headed = this.headingsUnder(holder).map((section) => this.headingRow(section))
    const rows = headed.length > 0 || !holder.section ? headed : this.runInRows(holder.section)
    const at = holder.section ?? holder.members[0]
    if (!at || rows.length === 0) return undefined
    const columns = [COLUMN.name, COLUMN.text]
    return { ...namingAt(holder.title, at, false), kind: 'catalogue', columns, rows }
  }

  /** A heading with no text of its own is a family, and its subheadings are the entries. */
  private headingsUnder({ members }: Holder): Section[] {
    return members.flatMap((section) => {
      const inner = section.content.children.length === 0 && this.holders().byId.get(section.id)
      return inner && inner.members.length > 1 ? this.headingsUnder(inner) : section
    })
  }

  private headingRow(section: Section): Cell[] {
    const { id: sectionId, title: text, file, line, column } = section
    const partIds =
      this.holders()
        .byId.get(sectionId)
        ?.members.map(({ id }) => id) ?? []
    const entry = { sectionId, partIds, isBoxed: false, hasScores: false }
    return [{ text, file, line, column, entry }, sectionText(section, this.valuesOf(section))]
  }

  private runInRows(section: Section): Cell[][] {
    return blocksOf(section).flatMap((block) => {
      const paragraph = tagged(block, 'p')
      const labelled = paragraph && readLabel(paragraph.children)
      if (!labelled?.marked || labelled.end === 'none') return []
      const at = { file: section.file, line: section.line + Number(paragraph?.properties.dataLine) }
      const text = proseCell(labelled.rest, at, this.valuesOf(section))
      return [[{ text: labelled.label, ...at, column: 1 }, text]]
    })
  }

  private valuesOf({ id }: Section): Book['values'] {
    return this.valuesIn().get(id) ?? []
  }
}
