import { plainLines } from '../../book/plain-lines'
import { writeMarkdown } from './write-markdown'
import { formatTable, padRows } from '../edits/pipe-table'

/** Quotes count only around a whole cell: some programs leave those inside a cell as they are. */
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy
/** As a chat or a forum shows a range. */
const FENCED = /^```[ct]sv\n([^]*)\n```\s*$/

/**
 * The cells of a range copied from a spreadsheet, as Markdown, without empty rows and columns.
 * Nothing, if the text is no such range.
 */
export function readRange(copied: string): string[][] | undefined {
  if (!copied.includes('\t')) return undefined
  const filled = cellsIn(plainLines(copied).replace(FENCED, '$1')).filter((row) =>
    row.some(Boolean),
  )
  const withTabs = filled.filter((row) => row.length > 1)
  // Prose with a tab here and there has more lines without one than a title or two.
  if (filled.length - withTabs.length > Math.min(2, withTabs.length - 1)) return undefined
  if (!filled.some((row) => row.filter(Boolean).length > 1)) return undefined
  const rows = padRows(filled)
  const used = (rows[0] ?? []).map((_, column) => rows.some((row) => row[column]))
  return rows.map((row) => row.filter((_, column) => used[column]).map(asMarkdown))
}

/** A range as a table. Lone cells above its header become its caption, and notes before that. */
export function rangeAsTable(range: string[][]): string {
  const width = range[0]?.length ?? 0
  // A header may lack its first cell, over the names of the rows.
  const isTitle = (row: string[]): boolean =>
    row.filter(Boolean).length === 1 && (width > 2 || row[0] !== '')
  const header = range.findIndex((row) => !isTitle(row))
  const [title, ...notes] = range.slice(0, header).map((row) => row.join(''))
  const table = formatTable({ rows: range.slice(header), align: [] }).join('\n')
  return [...notes, ...(title ? [`Table: ${title}`] : []), table].join('\n\n')
}

function cellsIn(text: string): string[][] {
  const rows: string[][] = [[]]
  for (const [, quoted, plain = '', end] of text.matchAll(CELL)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim())
    if (end === '') break
    if (end === '\n') rows.push([])
  }
  return rows
}

/** Written as a cell, so that only what would be markup there is escaped. */
function asMarkdown(text: string): string {
  const lines = text.split(/\s*\n\s*/).map((line) => {
    const value = line.replace(/\s+/g, ' ')
    return writeMarkdown([{ type: 'tableCell', children: [{ type: 'text', value }] }])
  })
  return lines.join('<br>')
}
