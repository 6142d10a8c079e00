import type { Expression, ExpressionOf, Operator } from '../syntax/ast'
import { FUNCTIONS } from './values/functions'

/** An expression in which any part may have been replaced by text, such as its value. */
export type Printable =
  | string
  | Expression
  | { kind: 'not' | 'negate'; of: Printable }
  | { kind: 'binary'; operator: Operator | 'is none'; left: Printable; right: Printable }

/** The operators from the loosest to the tightest, as in the grammar's `@precedence`. */
const STRENGTHS: (Operator | 'if' | 'not')[][] = [
  ['if'],
  ['where', 'except'],
  ['or'],
  ['and'],
  ['not'],
  ['is', 'is not', 'in', 'not in', '<', '<=', '>', '>='],
  ['to'],
  ['+', '-'],
  ['*', '/'],
]
const strengthOf = (operator: Operator | 'if' | 'not'): number =>
  STRENGTHS.findIndex((level) => level.includes(operator))
const SIGNS: Partial<Record<Operator, string>> = {
  '-': '−',
  '*': '×',
  '<=': '≤',
  '>=': '≥',
  'not in': 'is not in',
}

/** Text with only the brackets that it needs. `around` is the strength of the operator outside it. */
export function printFormula(formula: Printable, around = 0): string {
  if (typeof formula === 'string') return formula
  const bracketed = (strength: number, text: string): string =>
    strength < around ? `(${text})` : text
  const tight = (part: Printable): string => printFormula(part, Infinity)
  switch (formula.kind) {
    case 'number':
    case 'dice':
    case 'text':
    case 'name':
    case 'word':
      return formula.text.replace(/\s+/g, ' ')
    case 'list':
      return `[${printItems(formula.items)}]`
    case 'call':
      return printCall(formula)
    case 'apply':
      return `${tight(formula.of)}(${printItems(formula.items)})`
    case 'column':
      return isDiceLookup(formula.of)
        ? `${printFormula(formula.of)}, under ${formula.column.text}`
        : `${tight(formula.of)}’s ${formula.column.text}`
    case 'lookup':
      return isDiceLookup(formula)
        ? bracketed(0, `${formula.key.text} on ${tight(formula.of)}`)
        : `${tight(formula.of)}[${printFormula(formula.key)}]`
    case 'not':
      return bracketed(strengthOf('not'), `not ${tight(formula.of)}`)
    case 'negate':
      return bracketed(strengthOf('-'), `−${printFormula(formula.of, strengthOf('*'))}`)
    case 'if': {
      const [condition, yes, no] = [formula.condition, formula.yes, formula.no].map((part) =>
        printFormula(part),
      )
      return bracketed(strengthOf('if'), `if ${condition} then ${yes} else ${no}`)
    }
    case 'binary': {
      const { left, right } = formula
      const operator = formula.operator === 'is none' ? 'is' : formula.operator
      const strength = strengthOf(operator)
      const sign = SIGNS[operator] ?? operator
      return bracketed(
        strength,
        `${printFormula(left, strength)} ${sign} ${printFormula(right, strength + 1)}`,
      )
    }
  }
}

export function printItems(items: Printable[]): string {
  return items.map((item) => printFormula(item)).join(', ')
}

function printCall({ name, items }: ExpressionOf<'call'>): string {
  const [first = '', ...rest] = items.map((item) => printFormula(item))
  if (name === 'paid') return `${first} spent on ${rest.join(', ')}`
  return FUNCTIONS.get(name)?.inWords?.(first, ...rest) ?? `${name}(${printItems(items)})`
}

function isDiceLookup(expression: Expression): boolean {
  return expression.kind === 'lookup' && expression.key.kind === 'dice'
}
