const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/
const TERMINAL_CODES = /[^\P{Cc}\t\r\n]+/gu
const SIGNED_NUMBER = /^[+-]\d[\d,.]*%?$/

/** Rows as CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
export function formatCsv(rows: readonly (readonly string[])[]): string {
  return rows.map((row) => `${row.map(formatCell).join(',')}\n`).join('')
}

function formatCell(cell: string): string {
  const text = cell.replace(TERMINAL_CODES, ' ')
  const inert = FORMULA_START.test(text) && !SIGNED_NUMBER.test(text) ? `'${text}` : text
  // In some countries a spreadsheet splits at semicolons, which would start a new cell.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}
