import type { Term } from '../../book/model'
import { foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import type { Rules } from '../../rules/model'
import type { Value } from '../../rules/values/value'
import { isRow } from '../../engine/row-instance'
import { literalIn } from '../../rules/tables/cell-value'
import type { DataRow, DataTable } from '../../rules/tables/data-table'
import { Interest } from '../../rules/tables/table-index'
import { cellText } from '../quote'
import type { TraitField } from '../sheet'

/** The lines of a book that explain its traits, found once for each compiled book. */
export class Descriptions {
  static readonly of = oncePer((rules: Rules) => new Descriptions(rules))

  private readonly terms = new Map<string, Term>()
  private readonly columnOf = oncePer((table: DataTable) => table.descriptionColumn())
  private readonly rowsOf = oncePer((table: DataTable) =>
    oncePer((row: DataRow) => this.describe(table, row)),
  )

  private constructor(private readonly rules: Rules) {
    for (const term of rules.book.terms.toReversed()) this.terms.set(foldName(term.name), term)
  }

  ofName(name: string): string | undefined {
    const term = this.terms.get(foldName(name))
    return term && cellText(this.rules, { text: term.definition, parts: term.parts })
  }

  /** For a row, or for text that names a row of a table that the rules use. */
  ofValue(value: Value): string | undefined {
    if (isRow(value)) {
      const { table } = value.scope
      return table && value.row && this.rowsOf(table)(value.row)
    }
    const { tables } = this.rules
    const named = typeof value === 'string' ? tables.rowsNamed(value) : []
    const found = named.find(({ table }) => tables.interestIn(table) >= Interest.named)
    return found && this.rowsOf(found.table)(found.row)
  }

  /** What each rating of a trait gives: its numbers with their headings, then its words. */
  rungsOf(name: string): TraitField['rungs'] {
    const ladder = this.rules.tables.ladderOf(name)
    return ladder ? this.rungsIn(ladder) : []
  }

  private readonly rungsIn = oncePer((ladder: DataTable) =>
    ladder.rows.flatMap(({ range, cells }) => {
      const columns = cells.slice(1).map((cell, index) => ({
        heading: ladder.source.columns[index + 1],
        text: cellText(this.rules, cell),
      }))
      const figures = columns
        .filter(({ text }) => literalIn(text) !== undefined && literalIn(text) !== null)
        .map(({ heading, text }) => `${heading}: ${text}`)
      const words = columns
        .filter(({ text }) => literalIn(text) === undefined)
        .map(({ text }) => text)
      const text = [...figures, ...words].join(' · ')
      const low = Math.max(range?.low ?? 0, 0)
      const length = Math.min(range?.high ?? 0, low + 20) - low + 1
      return Array.from({ length }, (_, step) => ({ rating: low + step, text }))
    }),
  )

  private describe(table: DataTable, row: DataRow): string | undefined {
    const cell = row.cells[this.columnOf(table) ?? -1]
    const text = cell && cellText(this.rules, cell)
    return text && text !== row.label ? text : this.ofName(row.label)
  }
}
