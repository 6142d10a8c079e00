import type { Cell, Table } from '../book/model'
import { positionOf } from '../common/diagnostic'
import { didYouMean, foldName } from '../common/names'
import type { ChangeLog } from './change-log'
import type { Change } from '../book/layers'

/** A row of a table with house rules laid over it. */
export interface LaidRow {
  cells: Cell[]
  kind?: 'added' | 'removed'
  /** What each changed cell said. */
  was: Map<Cell, string>
}

/** The base's table that one in house rules amends. Namesakes are told apart as the rules do. */
export function amendedTable(over: Table, tables: Table[]): Table | undefined {
  const isList = ({ kind }: Table): string => (kind === 'terms' || kind === 'ladder' ? kind : '')
  const namesakes = tables.filter(({ name }) => foldName(name) === foldName(over.name))
  const alike = namesakes.filter((table) => isList(table) === isList(over))
  const fitting = over.captioned && alike.length === 0 ? namesakes : alike
  return (
    fitting.find(({ captioned }) => captioned && over.captioned) ??
    fitting.find(({ sectionId }) => sectionId === over.sectionId) ??
    // Two tables that merely stand under like headings are not one.
    fitting.find(({ captioned }) => captioned || over.captioned)
  )
}

/** Rows match by their first cell and columns by name. An empty cell leaves the base's as it is. */
export function layTable(
  base: Table,
  over: Table,
  isStruck: (row: Cell[]) => boolean,
  log: ChangeLog,
): { columns: string[]; rows: LaidRow[] } {
  const columns = [...base.columns]
  const targets = over.columns.map((name, index) => {
    const known =
      index === 0
        ? 0
        : columns.findIndex((other, at) => at > 0 && foldName(other) === foldName(name))
    if (known >= 0) return known
    log.suspect(`column in "${base.name}" called`, name, base.columns, over)
    return columns.push(name) - 1
  })
  const padded = (cells: Cell[], { file, line, column }: Cell | Table): Cell[] =>
    columns.map((_, index) => cells[index] ?? { text: '', file, line, column })
  const rows = base.rows.map((cells): LaidRow => ({
    cells: padded(cells, cells[0] ?? base),
    was: new Map(),
  }))
  const unmatched = new Map(rows.map((row) => [foldName(row.cells[0]?.text ?? ''), row]))
  const given = new Set(over.rows.map(([first]) => foldName(first?.text ?? '')))
  const others = base.rows
    .map(([first]) => first?.text ?? '')
    .filter((name) => !given.has(foldName(name)))

  for (const cells of over.rows) {
    const [first] = cells
    if (!first) continue
    const record = (
      kind: Change['kind'],
      cell: Cell,
      more: Pick<Change, 'was' | 'now'>,
      ...names: string[]
    ): void => {
      const name = [base.name, first.text, ...names].join(' › ')
      const { sectionId } = base
      const change = { kind, name, ...more, sectionId, ...positionOf(cell) }
      log.record(`row ${sectionId} ${foldName(name)}`, { subject: 'row', ...change })
    }
    const row = unmatched.get(foldName(first.text))
    unmatched.delete(foldName(first.text))
    if (isStruck(cells)) {
      if (row) {
        row.kind = 'removed'
        record('removed', first, { was: rowText(row.cells) })
      } else {
        const remedy = didYouMean(first.text, others, 'Take this row out.')
        log.warn(
          'replaces-nothing',
          `"${base.name}" has no row "${first.text}" to remove. ${remedy}`,
          first,
        )
      }
    } else if (row) {
      // Claims the row without listing a change, so that removing it elsewhere is a clash.
      record('changed', first, { was: 'kept', now: 'kept' })
      if (first.entry) row.cells[0] = first
      cells.forEach((cell, index) => {
        const target = targets[index] ?? 0
        const was = row.cells[target]?.text ?? ''
        if (index === 0 || cell.text === '') return
        record('changed', cell, { was, now: cell.text }, columns[target] ?? '')
        row.cells[target] = cell
        if (was !== cell.text) row.was.set(cell, was)
      })
    } else {
      log.suspect(`row in "${base.name}" called`, first.text, others, first)
      const placed: Cell[] = []
      cells.forEach((cell, index) => (placed[targets[index] ?? 0] = cell))
      rows.push({ cells: padded(placed, first), kind: 'added', was: new Map() })
      record('added', first, { now: rowText(padded(placed, first)) })
    }
  }
  return { columns, rows }
}

export function rowText(cells: Cell[]): string {
  return cells
    .slice(1)
    .map(({ text }) => text)
    .filter(Boolean)
    .join(' · ')
}
