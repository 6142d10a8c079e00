import type { SyntaxNode } from '@lezer/common'
import { refuse } from './mistake'
import { STOP_WORDS } from './name-pattern'
import { parser } from './rules.grammar'
import { type SourceLine, passageAt } from './source-line'
import { splitNumbersIn } from './split-numbers'

const LONGEST_LINE = 10_000
export const TO_COMPARE = 'To compare, write "is" or "is not".'

/** What people bring from dice rollers, rulebooks and other languages, and how it is said here. */
const HABITS: [RegExp, string][] = [
  [/d\d+(?:k[hl]?|d[hl]?)\d*\b/, 'To keep some dice, write it like: sum(highest(3, 4d6))'],
  [/\ddF\b/, 'Declare such dice in a "dice" block, with the line: faces [-1, 0, 1]'],
  [/\bas (?:yes ?\/|yes or )/, 'For yes or no, write "as tick".'],
  [/[\d)] ?x ?\d/, 'To multiply, write "*".'],
  [/[\w)] ?% ?\d|\d mod \d/, 'For what is left over, write it like: remainder(Level, 4)'],
  [
    /^\s*choose \d/,
    '"choose" takes one answer. For several, give a budget, and under "for each of" write "rate Taken up to 1" with a "pay with" line.',
  ],
]
const parsers = {
  Line: parser.configure({ top: 'Line' }),
  Formula: parser.configure({ top: 'Formula' }),
}

/** The syntax tree of a line, refused with advice at its first error. */
export function parseTree(line: SourceLine, top: keyof typeof parsers): SyntaxNode {
  if (line.text.length > LONGEST_LINE) {
    const message = `A line of rules may have ${LONGEST_LINE} characters. Split it with "let".`
    refuse('too-large', message, line.at)
  }
  const split = splitNumbersIn(line.text, false).find(({ isSurelyOne }) => isSurelyOne)
  if (split) refuse('ambiguous-number', split.advice, passageAt(line, split.offset))
  const tree = parsers[top].parse(line.text)
  const cursor = tree.cursor()
  do {
    if (cursor.type.isError) {
      const offset = cursor.from + Math.max(0, line.text.slice(cursor.from).search(/\S/))
      refuse('syntax', adviceAt(line.text, offset, top), passageAt(line, offset))
    }
  } while (cursor.next())
  return tree.topNode
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = []
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== 'Comment') children.push(child)
  }
  return children
}

function adviceAt(text: string, offset: number, top: keyof typeof parsers): string {
  const before = text.slice(0, offset).trim()
  const found = /^(?:[\p{L}\p{N}]+|[!=]=|\S)/u.exec(text.slice(offset))?.[0]
  const count = (marks: RegExp): number => text.match(marks)?.length ?? 0
  if (count(/["“”]/g) % 2 === 1) return 'A quotation mark is not closed. Add the closing one.'
  if (count(/[([{]/g) > count(/[)\]}]/g)) return 'A bracket is not closed. Add the closing one.'
  // With no "then" to belong to, such a line was meant to start a branch.
  if (/\n\s*else\b/.test(text) && !/\bthen\b|^\s*(?:require|advise)\b/.test(text)) {
    return 'Between the steps of an action, write "otherwise" or "otherwise if" for "else".'
  }
  if (found === undefined || text.startsWith('//', offset)) {
    return count(/\bthen\b/g) > count(/\belse\b/g)
      ? 'Every "if" needs an "else". Add what the value is otherwise.'
      : `The line stops after "${before.split(/\s+/).at(-1)}". Finish it.`
  }
  const split = splitNumbersIn(text, true).find(
    (each) => each.offset < offset && offset < each.offset + each.text.length,
  )
  if (split) return split.advice
  const [spaced] = /\d{1,3}(?:\s\d{3})+\b/.exec(text.slice(Math.max(0, offset - 4))) ?? []
  if (spaced && /\d$/.test(before)) {
    return `A number in a formula has no spaces. Write ${spaced.replace(/\s/g, '')}.`
  }
  const habit = HABITS.find(([sign]) => sign.test(text))
  if (habit) return `"${found}" cannot stand here. ${habit[1]}`
  if (before === '' && top === 'Line') {
    return `A line cannot start with "${found}". Start it with a lower-case word such as let, choose, budget, rate or require.`
  }
  if (found.endsWith('=')) {
    return `"${found}" cannot stand here. ${TO_COMPARE}`
  }
  if (STOP_WORDS.has(found)) {
    const escaped = found.charAt(0).toUpperCase() + found.slice(1)
    return `"${found}" cannot stand here. If it is part of a name, write it as "${escaped}".`
  }
  const capital = /^\p{Ll}/u.test(found) ? ' Names start with a capital letter.' : ''
  return `"${found}" cannot follow "${before.slice(-40)}". Look for a missing or stray word.${capital}`
}
