import type { SyntaxNode } from '@lezer/common'
import { parseDice } from '../dice/notation'
import { refuse } from './mistake'
import { type Expression, type ExpressionShape, type Operator, nameIn } from './ast'
import { childrenOf, parseTree } from './parse-tree'
import { type SourceLine, passageAt } from './source-line'

const DEEPEST = 100

const SPELLINGS: Record<string, Operator> = {
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  'is in': 'in',
  'is not in': 'not in',
}

/** Parses a formula that stands alone, in the prose or in a cell. */
export function parseFormula(line: SourceLine): Expression {
  const [root] = childrenOf(parseTree(line, 'Formula'))
  if (!root) throw new Error('A formula with no error has an expression')
  return toExpression(root, line)
}

export function toExpression(node: SyntaxNode, line: SourceLine, depth = 0): Expression {
  const at = passageAt(line, node.from)
  if (depth > DEEPEST) {
    refuse('too-large', `A formula may nest ${DEEPEST} deep. Split it with "let".`, at)
  }
  const text = line.text.slice(node.from, node.to)
  const children = childrenOf(node)
  const operands = children
    .filter((child) => child.type.is('Expression'))
    .map((child) => toExpression(child, line, depth + 1))
  const operand = (index: number): Expression => {
    const found = operands[index]
    if (!found) throw new Error(`${node.name} lacks operand ${index}`)
    return found
  }
  const childText = (index: number): string =>
    line.text.slice(children[index]?.from, children[index]?.to).replace(/\s+/g, ' ')

  const shape = (): ExpressionShape => {
    switch (node.name) {
      case 'Number':
        return { kind: 'number' }
      case 'Dice':
        if (parseDice(text)) return { kind: 'dice' }
        return refuse('bad-dice', `Write from 1 to 1,000 dice that have sides, as in 3d6.`, at)
      case 'String':
        return { kind: 'text', parts: textParts(node, line) }
      case 'Name':
        return { kind: 'name' }
      case 'Word':
        return { kind: 'word' }
      case 'List':
        return { kind: 'list', items: operands }
      case 'Apply': {
        const [of, items] = [operand(0), operands.slice(1)]
        return of.kind === 'word'
          ? { kind: 'call', name: of.text, items }
          : { kind: 'apply', of, items }
      }
      case 'Several':
        return { kind: 'call', name: 'several', items: operands }
      case 'Exploding':
        return { kind: 'call', name: 'exploding', items: operands }
      case 'Column':
        return {
          kind: 'column',
          of: operand(0),
          column: { text: nameIn(operand(1)), at: operand(1).at },
        }
      case 'Lookup':
        return { kind: 'lookup', of: operand(0), key: operand(1) }
      case 'Not':
        return { kind: 'not', of: operand(0) }
      case 'Negate':
        return { kind: 'negate', of: operand(0) }
      case 'If':
        return { kind: 'if', condition: operand(0), yes: operand(1), no: operand(2) }
      case 'Binary': {
        const operator = SPELLINGS[childText(1)] ?? (childText(1) as Operator)
        return { kind: 'binary', operator, left: operand(0), right: operand(1) }
      }
      default:
        throw new Error(`${node.name} is no expression`)
    }
  }
  return ['Group', 'Positive'].includes(node.name) ? operand(0) : { ...shape(), text, at }
}

function textParts(node: SyntaxNode, line: SourceLine): (string | Expression)[] {
  const inside = line.text.slice(node.from + 1, node.to - 1)
  return [...inside.matchAll(/\{([^}]*)\}|(?:\\.|[^{\\])+/gs)].map((match) => {
    const [whole, formula] = match
    if (formula === undefined) return whole.replace(/\\(.)/gs, '$1')
    const at = passageAt(line, node.from + match.index + 2)
    return parseFormula({ ...line, text: formula, at })
  })
}
