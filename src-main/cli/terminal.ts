import { styleText } from 'node:util'

export const EXIT = { fine: 0, faulty: 1, failed: 2 } as const
export type ExitCode = (typeof EXIT)[keyof typeof EXIT]

type Style = 'bold' | 'dim' | 'red' | 'yellow' | 'green'

/** A book's or a character's text on one line, without the codes that a terminal would obey. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

export function styled(style: Style, text: string): string {
  const coloured = process.stdout.isTTY && process.stdout.hasColors()
  return coloured ? styleText(style, plain(text)) : plain(text)
}

/** Prints paragraphs of lines, leaving out the empty ones. */
export function print(...paragraphs: string[][]): void {
  const blocks = paragraphs.filter((lines) => lines.length).map((lines) => lines.join('\n'))
  process.stdout.write(`${blocks.join('\n\n')}\n`)
}

export function printJson(value: unknown): void {
  // JSON leaves the upper control codes as they are, and some terminals obey those too.
  const json = JSON.stringify(value, undefined, 2).replace(
    /[\x7f-\x9f]/g,
    (code) => `\\u00${code.charCodeAt(0).toString(16)}`,
  )
  process.stdout.write(`${json}\n`)
}

export function warn(line: string): void {
  process.stderr.write(`${plain(line)}\n`)
}

/** Indented lines in which the cells of each column start one below the other. */
export function aligned(rows: string[][]): string[] {
  const widths: number[] = []
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)))
  }
  const pad = (cell: string, column: number): string => plain(cell).padEnd(widths[column] ?? 0)
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd())
}

export function counted(count: number, noun: string): string {
  return `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`
}
