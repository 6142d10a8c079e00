import type { Cell, Table } from '../../book/model'
import type { RulePosition } from '../../common/diagnostic'
import { foldName } from '../../common/names'
import { type Fault, fault } from '../../syntax/mistake'
import { AmbiguousNumber, type NumberContext, slashesAmong } from './cell-number'
import { type KeyRange, covers, isOrdinal, literalIn, readRange } from './cell-value'
import type { Conventions } from './number-style'

export interface DataRow {
  index: number
  /** Its first cell, under which characters store it. */
  key: string
  folded: string
  /** Its name or, in a table keyed by numbers, its next cell. */
  label: string
  range?: KeyRange
  cells: Cell[]
}

/** A table of the book as the rules read it: rows that can be found by name or by number. */
export class DataTable {
  readonly name: string
  readonly rows: DataRow[] = []
  /** True for a ladder or a dice table, whose first column holds numbers and ranges. */
  readonly numbered: boolean
  /** Rows that had to be dropped. They are errors only in a table that the rules use. */
  readonly faults: Fault[] = []
  private readonly byName = new Map<string, DataRow>()
  private readonly slashes = new Map<number, NumberContext['slashes']>()

  constructor(
    readonly source: Table,
    private readonly conventions: Conventions,
  ) {
    this.name = source.name
    const filled = source.rows.filter((cells) => cells.some((cell) => cell.text !== ''))
    const ranges = filled.map(
      ([first]) => first && readRange(first.text, { style: conventions.styleIn(first.file) }),
    )
    this.numbered = ranges.filter(Boolean).length * 2 > filled.length
    filled.forEach((cells, index) => this.addRow(cells, ranges[index]))
  }

  rowNamed(name: string): DataRow | undefined {
    return this.byName.get(foldName(name))
  }

  rowsAt(key: number): DataRow[] {
    return this.rows.filter(({ range }) => covers(range, key))
  }

  /** Lets a row be found by a name that it used to have. */
  addFormerName(name: string, row: DataRow): void {
    this.byName.set(foldName(name), row)
  }

  columnNamed(name: string): number | undefined {
    const folded = foldName(name)
    const index = this.source.columns.findIndex((column) => foldName(column) === folded)
    return index < 0 ? undefined : index
  }

  /** Whether the writer did not label a column, so that her own names come before it. */
  isInferred(column: number): boolean {
    return this.source.inferred?.includes(this.source.columns[column] ?? '') ?? false
  }

  passageOf({ file, line, column }: Cell | Table): RulePosition {
    return { file, line, column, sectionId: this.source.sectionId }
  }

  /** How the numbers in one cell are written. */
  readingOf({ key, cells }: DataRow, column: number): NumberContext {
    if (!this.slashes.has(column)) {
      this.slashes.set(column, slashesAmong(this.rows.map((row) => row.cells[column]?.text ?? '')))
    }
    const { file, text } = cells[column] ?? { file: this.source.file, text: '' }
    // "Tent, small/large" has two of everything. A heading such as "Miles/hour" may stand over a half.
    const isDouble =
      (column > 0 && /\p{L} ?\/ ?\p{L}/u.test(key)) ||
      (Boolean(this.source.columns[column]?.includes('/')) && !text.startsWith('1/'))
    const slashes = this.slashes.get(column) ?? (isDouble ? 'pairs' : undefined)
    return { style: this.conventions.styleIn(file), slashes }
  }

  /** The error of one cell. `cause` follows its text. */
  misfit({ cells }: DataRow, column: number, cause: string): Fault {
    const cell = cells[column]
    const message = `In "${this.name}", the ${this.source.columns[column]} "${cell?.text}" ${cause}`
    return fault('bad-cell', message, this.passageOf(cell ?? this.source))
  }

  /** The column of prose that explains each row, if there is one. */
  descriptionColumn(): number | undefined {
    const wordCounts = this.source.columns.map((_, column) =>
      this.rows.reduce((words, row) => words + wordsIn(row.cells[column]?.text ?? ''), 0),
    )
    const most = Math.max(...wordCounts.slice(1))
    return most > this.rows.length * 2 ? wordCounts.indexOf(most, 1) : undefined
  }

  private addRow(cells: Cell[], read: KeyRange | AmbiguousNumber | undefined): void {
    const [first, second] = cells
    if (!first) return
    const key = first.text
    const drop = (code: string, message: string): void => {
      this.faults.push(fault(code, message, this.passageOf(first)))
    }
    const range = read instanceof AmbiguousNumber ? undefined : read
    const twin = this.rowNamed(key)
    if (key === '') {
      drop('unnamed-row', `A row of "${this.name}" has an empty first cell. Give it a name.`)
    } else if (this.numbered && read instanceof AmbiguousNumber) {
      drop('bad-cell', `In "${this.name}", a number in "${key}" ${read.advice}`)
    } else if (this.numbered && !range) {
      drop(
        'bad-cell',
        `"${this.name}" is looked up by number. Make "${key}" a number, or a range such as 4–5, 10+ or 6 or less.`,
      )
    } else if (twin) {
      const message = `"${this.name}" already has a row "${key}", at line ${twin.cells[0]?.line}. Rename or remove one.`
      drop('duplicate-row', message)
    } else {
      const label = (this.numbered && !isOrdinal(key) && second?.text) || key
      const row = { index: this.rows.length, key, folded: foldName(key), label, range, cells }
      this.rows.push(row)
      this.byName.set(row.folded, row)
    }
  }
}

function wordsIn(text: string): number {
  if (literalIn(text) !== undefined) return 0
  // Scripts without spaces are measured by length.
  return Math.max(text.split(' ').length, Math.floor(text.length / 6))
}
