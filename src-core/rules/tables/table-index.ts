import type { Table } from '../../book/model'
import type { RulePosition } from '../../common/diagnostic'
import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { once, oncePer } from '../../common/once'
import { refuse } from '../../syntax/mistake'
import { type DataRow, DataTable } from './data-table'
import type { Conventions } from './number-style'

export interface FoundRow {
  table: DataTable
  row: DataRow
}

/** How closely the rules use a table. A row name in several tables means the highest one's. */
export const Interest = { glossary: 0, unnamed: 1, named: 2, extended: 3 } as const

/** Finds tables and rows by name. A table is read only once something asks for it. */
export class TableIndex {
  readonly read = oncePer((source: Table) => new DataTable(source, this.conventions))
  private readonly sources: Map<string, Table[]>
  private readonly extended = new Set<DataTable>()
  private readonly rowIndex = once(() => {
    const named = this.all.map(this.read).filter((table) => !table.numbered)
    const rows = named.flatMap((table) => table.rows.map((row) => ({ table, row })))
    return groupBy(rows, ({ row }) => row.folded)
  })

  /** `mentioned` has the folded names that stand anywhere in the rules. */
  constructor(
    private readonly all: Table[],
    private readonly mentioned: ReadonlySet<string>,
    readonly conventions: Conventions,
  ) {
    this.sources = groupBy(all, (table) => foldName(table.name))
  }

  /**
   * A caption beats a heading, and a table beats the term list that explains it. Two of the same
   * kind are refused at `at`, or else the first wins.
   */
  named(name: string, at?: RulePosition): DataTable | undefined {
    const sources = this.sources.get(foldName(name)) ?? []
    const captioned = sources.filter((table) => table.captioned)
    const data = sources.filter((table) => table.kind !== 'terms')
    const [first, second] = [captioned, data].find((found) => found.length > 0) ?? sources
    if (first && second && at) {
      const message = `Two tables are called "${name}", at ${first.file}:${first.line} and ${second.file}:${second.line}. Give one a caption of its own ("Table: Name").`
      refuse('ambiguous-name', message, at)
    }
    return first && this.read(first)
  }

  /** The table of numbered rungs that has a trait's name. */
  ladderOf(name: string): DataTable | undefined {
    const table = this.named(name)
    return table?.numbered ? table : undefined
  }

  names(): string[] {
    return this.all.map((table) => table.name)
  }

  rowNames(): string[] {
    return [...this.rowIndex().values()].flatMap((found) => found[0]?.row.key ?? [])
  }

  rowsNamed(name: string): FoundRow[] {
    return this.rowIndex().get(foldName(name)) ?? []
  }

  /** Notes that a `for each of` block adds columns to the table. */
  markExtended(table: DataTable): void {
    this.extended.add(table)
  }

  interestIn(table: DataTable): number {
    if (this.extended.has(table)) return Interest.extended
    if (this.mentioned.has(foldName(table.name))) return Interest.named
    return table.source.kind === 'terms' ? Interest.glossary : Interest.unnamed
  }
}
