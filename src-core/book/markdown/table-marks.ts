import type { Root } from 'mdast'
import { visit } from 'unist-util-visit'
import { linesIn } from '../secrets/line-reader'

/** Stands for a bar that parts no cells. Unicode reserves it for such use inside a program. */
const INNER_BAR = '\ufdd1'
const BAR_IN_LINK = /\[\[[^[\]\n]*(?<!\\)\|[^[\]\n]*\]\]/g
const ROW_WITH_LINK = /^[ \t>]*\|.*\[\[.*/gm
const DELIMITERS = /^(?=.*\|)(?=.*-)[-:|\d% \t]+$/
const WIDTH = /-\d+%[-:]|--\d+% *\|/

/**
 * The text with the marks hidden that would spoil a pipe table for the parser: the bar in
 * `[[page|label]]`, and Homebrewery's column widths, `|--50%--|`. Every offset stays as it was.
 */
export function maskTableMarks(source: string, isBrew: boolean): string {
  const text = source.includes('[[')
    ? source.replace(ROW_WITH_LINK, (row) =>
        row.replace(BAR_IN_LINK, (link) => link.replace(/(?<!\\)\|/g, INNER_BAR)),
      )
    : source
  if (!isBrew && !WIDTH.test(text)) return text
  const mended = new Map<number, string>()
  linesIn(text).forEach((line, index, lines) => {
    if (line.isCode || !DELIMITERS.test(line.content) || !isRuled(line.content)) return
    const typed = text.slice(line.from, line.to)
    const row = WIDTH.test(typed) ? typed.replace(/[\d%]/g, '-') : typed
    const header = lines[index - 1]?.content ?? ''
    mended.set(
      line.from,
      isBrew && header.includes('|') ? fitted(row, cellsOf(header).length) : row,
    )
  })
  return text.replace(/^.+/gm, (row, at: number) => mended.get(at) ?? row)
}

function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
}

/** A brew's line of dashes need not have as many cells as its header. This one has, if they fit. */
function fitted(row: string, count: number): string {
  const [margin = ''] = /^[\s>]*/.exec(row) ?? []
  const cells = cellsOf(row.slice(margin.length))
  if (cells.length === count || !/^[-:|\s]+$/.test(cells.join(''))) return row
  const short = Array.from(
    { length: count },
    (_, at) => cells[at]?.trim().replace(/-+/, '-') || '-',
  )
  const made = `${margin}|${short.join('|')}|`
  return made.length > row.length ? row : made.padEnd(row.length)
}

/** Puts back the bars that turned out to be in code or raw HTML. */
export function unmaskTableMarks(root: Root): void {
  visit(root, (node) => {
    if ('value' in node) node.value = node.value.replaceAll(INNER_BAR, '|')
  })
}

/** Tells a line of dashes from a row of cells such as `-` or `-5%`. */
function isRuled(row: string): boolean {
  return /--|:-|-:/.test(row)
}
