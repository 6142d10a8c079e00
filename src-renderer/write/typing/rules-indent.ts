import { CONTINUES, enclosingLines, statementLines } from '@core/syntax/parse-block'
import { STATEMENTS, VERBS, definitionOfLine } from '@core/syntax/statements'

export const INDENT = '  '

/** Lines that hold only a few statements, so that any other line ends their block. */
const NARROW_BLOCKS = ['rate', 'example', 'sheet', 'section', 'quick', 'dice']

const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? ''
const firstWordOf = (line = ''): string => /\p{Ll}+/u.exec(line)?.[0] ?? ''

/**
 * The indentation to offer under the lines `above`. A writer who has typed her own on the last line
 * types none to go back to the margin, so she is offered none where that could be mistaken.
 */
export function offerRulesIndent(above: string[], typesHerOwn: boolean): string {
  const last = statementLines(above).at(-1) ?? ''
  if (above.at(-1)?.trim() === '') return ''
  if (definitionOfLine(last)?.opens) return indentOf(last) + INDENT
  const parent = firstWordOf(enclosingLines(above, indentOf(last))[0])
  return typesHerOwn && !['rate', 'example'].includes(parent) ? '' : indentOf(last)
}

/** The offered indentation, or less if the line's first word shows that it cannot stand there. */
export function fitRulesIndent(above: string[], offered: string, typed: string): string {
  const word = /^\p{Ll}+(?=\s)/u.exec(typed)?.[0]
  if (word === undefined || CONTINUES.test(typed)) return offered
  const enclosing = enclosingLines(above, offered)
  if (word === 'otherwise') {
    const condition = enclosing.find((line) => /^\s*(?:otherwise )?if\b/.test(line))
    return condition === undefined ? offered : indentOf(condition)
  }
  const blocks: string[] = VERBS.filter((verb) => firstWordOf(verb) === word).flatMap(
    (verb) => STATEMENTS[verb].under,
  )
  const holds = (line?: string): boolean => blocks.includes(firstWordOf(line))
  const fits = NARROW_BLOCKS.includes(firstWordOf(enclosing[0]))
    ? holds(enclosing[0])
    : blocks.join() !== 'margin'
  if (fits) return offered
  if (blocks.length === 0 || blocks.includes('margin') || blocks.includes('action')) return ''
  const home = enclosing.find(holds)
  return home === undefined ? offered : indentOf(home) + INDENT
}
