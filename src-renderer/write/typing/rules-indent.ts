import { CONTINUES } from '@core/syntax/parse-block'

export const INDENT = '  '

export const OPENS_A_BLOCK =
  /^\s*(?:for each of|rate|example|sheet|section|dice|action|on|quick|if|otherwise|repeat|as)\b/
const ONLY_AT_MARGIN = ['sheet', 'example', 'renamed', 'quick', 'dice', 'action', 'on']
const NEVER_AT_MARGIN = ['pay', 'section', 'hide', 'given', 'expect', 'faces', 'score', 'compare']

/** The first words of all the lines that can stand under these. */
const HELD = new Map([
  ['rate', ['pay']],
  ['example', ['given', 'expect', 'add', 'do', 'as']],
  ['sheet', ['section', 'show', 'hide']],
  ['section', ['show', 'hide']],
  ['quick', ['given', 'show']],
  ['dice', ['faces', 'ask', 'score', 'let', 'compare']],
])

const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? ''
const firstWordOf = (line = ''): string => /\p{Ll}+/u.exec(line)?.[0] ?? ''

/**
 * The indentation to offer under the lines `above`. A writer who has typed her own on the last line
 * types none to go back to the margin, so she is offered none where that could be mistaken.
 */
export function offerRulesIndent(above: string[], typesHerOwn: boolean): string {
  const last = statementsIn(above).at(-1) ?? ''
  if (above.at(-1)?.trim() === '') return ''
  if (OPENS_A_BLOCK.test(last)) return indentOf(last) + INDENT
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
  const holds = (line?: string): boolean | undefined => HELD.get(firstWordOf(line))?.includes(word)
  if (holds(enclosing[0]) ?? !ONLY_AT_MARGIN.includes(word)) return offered
  if (!NEVER_AT_MARGIN.includes(word)) return ''
  const home = enclosing.find(holds)
  return home === undefined ? offered : indentOf(home) + INDENT
}

function statementsIn(lines: string[]): string[] {
  return lines.filter((line) => !/^\s*(?:\/\/|$)/.test(line) && !CONTINUES.test(line))
}

/** The lines that one with this indentation would stand under, innermost first. */
function enclosingLines(above: string[], indent: string): string[] {
  let depth = indent.length
  return statementsIn(above)
    .toReversed()
    .filter((line) => {
      const encloses = indentOf(line).length < depth
      if (encloses) depth = indentOf(line).length
      return encloses
    })
}
