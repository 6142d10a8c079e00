import type { Root } from 'mdast'
import { visit } from 'unist-util-visit'
import { linesIn } from '../secrets/line-reader'

/** Stands for a bar that parts no cells. Unicode reserves it for such use inside a program. */
const INNER_BAR = '\ufdd1'
const BAR_IN_LINK = /\[\[[^[\]\n]*(?<!\\)\|[^[\]\n]*\]\]/g
const ROW_WITH_LINK = /^[ \t>]*\|.*\[\[.*/gm
const SIZED_DELIMITERS = /^(?=.*\|)(?=.*-\d+%|.*\d%-)[-:|\d% \t]+$/

/**
 * The text with the marks hidden that would spoil a pipe table for the parser: the bar in
 * `[[page|label]]`, and Homebrewery's column widths, `|--50%--|`. Every offset stays as it was.
 */
export function maskTableMarks(source: string): string {
  const text = source.includes('[[')
    ? source.replace(ROW_WITH_LINK, (row) =>
        row.replace(BAR_IN_LINK, (link) => link.replace(/(?<!\\)\|/g, INNER_BAR)),
      )
    : source
  if (!/-\d+%[-:| ]|\d%-/.test(text)) return text
  const sized = linesIn(text).filter(
    ({ content, isCode }) => !isCode && SIZED_DELIMITERS.test(content),
  )
  const starts = new Set(sized.map(({ from }) => from))
  return text.replace(/^.+/gm, (row, at: number) =>
    starts.has(at) ? row.replace(/[\d%]/g, '-') : row,
  )
}

/** Puts back the bars that turned out to be in code or raw HTML. */
export function unmaskTableMarks(root: Root): void {
  visit(root, (node) => {
    if ('value' in node) node.value = node.value.replaceAll(INNER_BAR, '|')
  })
}
