import { ExternalTokenizer, type InputStream } from '@lezer/lr'
import { LEADING_NAME } from './name-pattern'
import { IsIn, IsNot, IsNotIn, Manner, Name } from './rules.grammar.terms'

const NAME_ENDS = new Set([...'\n.,:=()[]<>+*/"'].map((mark) => mark.charCodeAt(0)))
const LONGEST_NAME = 300
const PATTERNS: [RegExp, number][] = [
  [LEADING_NAME, Name],
  [/^is\s+not\s+in\b/, IsNotIn],
  [/^is\s+not\b/, IsNot],
  [/^is\s+in\b/, IsIn],
  [/^in\s+(play|secret|common)\b/, Manner],
]

/** Names hold spaces, and these phrases need more than the parser's one word of lookahead. */
export const namesAndPhrases = new ExternalTokenizer((input) => {
  const first = String.fromCharCode(input.next)
  if (input.next < 0 || /[ -@a-hj-z]/.test(first)) return
  const ahead = textAhead(input)
  for (const [pattern, term] of PATTERNS) {
    const match = pattern.exec(ahead)
    if (match) return input.acceptToken(term, match[0].length)
  }
})

function textAhead(input: InputStream): string {
  const codes: number[] = []
  while (codes.length < LONGEST_NAME) {
    const code = input.peek(codes.length)
    if (code < 0 || NAME_ENDS.has(code)) break
    codes.push(code)
  }
  return String.fromCharCode(...codes)
}
