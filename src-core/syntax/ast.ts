import type { InlineValue } from '../book/model'
import type { Fault } from './mistake'
import type { RulePosition } from '../common/diagnostic'
import type { Clause, Manner, Verb } from './statements'

export type Arithmetic = '+' | '-' | '*' | '/'
export type Comparison = '<' | '<=' | '>' | '>='
export type Operator =
  | Arithmetic
  | Comparison
  | 'is'
  | 'is not'
  | 'in'
  | 'not in'
  | 'and'
  | 'or'
  | 'to'
  | 'where'
  | 'except'

export interface Written {
  /** As the author typed it. */
  text: string
  at: RulePosition
}

/** Plain data, so that it can be stored. A number or dice are read from their text. */
export type ExpressionShape =
  | { kind: 'number' }
  | { kind: 'dice' }
  | { kind: 'text'; parts: (string | Expression)[] }
  | { kind: 'name' }
  | { kind: 'word' }
  | { kind: 'list'; items: Expression[] }
  | { kind: 'call'; name: string; items: Expression[] }
  /** A throw of a pool, or what `do` and `add` name with its arguments. */
  | { kind: 'apply'; of: Expression; items: Expression[] }
  | { kind: 'column'; of: Expression; column: Written }
  | { kind: 'lookup'; of: Expression; key: Expression }
  | { kind: 'not'; of: Expression }
  | { kind: 'negate'; of: Expression }
  | { kind: 'if'; condition: Expression; yes: Expression; no: Expression }
  | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }

export type Expression = Written & ExpressionShape
export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>

export interface Statement extends Written {
  verb: Verb
  /** What follows the verb: a name, a title or expressions. */
  subjects: Expression[]
  clauses: Partial<Record<Clause, Expression>>
  manner?: Manner
  children: Statement[]
}

/** A line that could not be read, or that stands under one. */
export interface LostLine {
  text: string
  fault: Fault
  /** The text of the outermost line that it stands under, or its own. */
  outermost: string
}

/** The text of a name or of a quoted name. */
export function nameIn(expression: Expression): string {
  if (expression.kind !== 'text') return expression.text
  return expression.parts.map((part) => (typeof part === 'string' ? part : part.text)).join('')
}

export function partsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'text':
      return expression.parts.filter((part) => typeof part !== 'string')
    case 'list':
    case 'call':
      return expression.items
    case 'column':
    case 'not':
    case 'negate':
      return [expression.of]
    case 'apply':
      return [expression.of, ...expression.items]
    case 'lookup':
      return [expression.of, expression.key]
    case 'if':
      return [expression.condition, expression.yes, expression.no]
    case 'binary':
      return [expression.left, expression.right]
    case 'number':
    case 'dice':
    case 'name':
    case 'word':
      return []
  }
}

export type ParsedValue = InlineValue & { expression: Expression }
