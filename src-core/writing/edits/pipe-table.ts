import { markdownTable } from 'markdown-table'
import stringWidth from 'string-width'

export interface PipeTable {
  /** The header first, without the row of dashes. All are equally long. Cells are Markdown. */
  rows: string[][]
  /** For each column: `l`, `c`, `r` or nothing. */
  align: string[]
}

export interface CellSpan {
  from: number
  to: number
}

/** The quote marks and indentation before a row. */
const LEAD = /^[\s>]*/
const PIPE = /\\.|\|/g

export function leadOf(line: string): string {
  return LEAD.exec(line)?.[0] ?? ''
}

/** Those that part cells, which an escaped one does not. */
export function countBars(text: string): number {
  return text.match(PIPE)?.filter((mark) => mark === '|').length ?? 0
}

/** Where a line's cells are, each from pipe to pipe. */
export function cellSpans(line: string): CellSpan[] {
  const start = leadOf(line).length
  const pipes = [...line.matchAll(PIPE)].filter(([mark]) => mark === '|').map(({ index }) => index)
  if (pipes[0] !== start) pipes.unshift(start - 1)
  if (pipes.length === 1 || pipes.at(-1) !== line.trimEnd().length - 1) pipes.push(line.length)
  return pipes.slice(1).map((to, index) => ({ from: (pipes[index] ?? 0) + 1, to }))
}

/** A row with too many cells widens the table, so that nothing typed is dropped. */
export function parseTable(lines: string[]): PipeTable {
  const [header = [], dashes = [], ...body] = lines.map((line) =>
    cellSpans(line).map(({ from, to }) => line.slice(from, to).trim()),
  )
  const rows = padRows([header, ...body])
  return { rows, align: (rows[0] ?? []).map((_, column) => alignmentOf(dashes[column] ?? '')) }
}

/** The table's lines, with its columns aligned. */
export function formatTable({ rows, align }: PipeTable): string[] {
  return markdownTable(rows, { align, stringLength: stringWidth }).split('\n')
}

export function padRows(rows: string[][]): string[][] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  return rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''))
}

function alignmentOf(dashes: string): string {
  if (dashes.startsWith(':')) return dashes.endsWith(':') ? 'c' : 'l'
  return dashes.endsWith(':') ? 'r' : ''
}
