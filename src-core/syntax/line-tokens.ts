import { LEADING_NAME } from './name-pattern'

export interface RulesToken {
  kind: 'name' | 'word' | 'function' | 'number' | 'text' | 'comment' | 'mark'
  from: number
  to: number
  text: string
}

const SHAPES: [RulesToken['kind'], RegExp][] = [
  ['comment', /^\/\/.*/],
  ['name', LEADING_NAME],
  ['number', /^(?:\d*d(?:\d+|%)|\d+(?:\.\d+)?)/],
  ['function', /^\p{Ll}+(?=\()/u],
  ['word', /^\p{Ll}\p{L}*/u],
]

/**
 * The words of one line of rules, however unfinished it is. The grammar cannot serve here: a
 * continued line is no statement, and a formula inside a text is one token to it.
 */
export function tokensIn(line: string, start = 0): RulesToken[] {
  const tokens: RulesToken[] = []
  let braces = 0
  for (let from = 0; from < line.length;) {
    const rest = line.slice(from, from + 400)
    const [kind, text]: [RulesToken['kind'], string] =
      /^["“]/.test(rest) || (braces > 0 && rest.startsWith('}'))
        ? ['text', textAt(line.slice(from))]
        : shapeAt(rest)
    if (kind === 'text') braces += Number(text.endsWith('{')) - Number(text.startsWith('}'))
    const whole = kind === 'comment' ? line.slice(from) : text
    if (whole.trim() !== '')
      tokens.push({ kind, from: start + from, to: start + from + whole.length, text: whole })
    from += whole.length
  }
  return tokens
}

function textAt(rest: string): string {
  return /^.(?:\\.|[^"”{\\])*["”{]?/s.exec(rest)?.[0] ?? rest
}

function shapeAt(rest: string): [RulesToken['kind'], string] {
  for (const [kind, pattern] of SHAPES) {
    const [text] = pattern.exec(rest) ?? []
    if (text) return [kind, text]
  }
  return ['mark', [...rest][0] ?? ' ']
}
