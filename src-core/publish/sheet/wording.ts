import type { Element } from 'hast'
import type { Table } from '../../book/model'
import type { Character } from '../../engine/character'
import type { Node, NodeOf } from '../../rules/check/node'
import { nodesIn, throwsIn } from '../../rules/check/operands'
import type { Formula } from '../../rules/formula'
import type { Let, Member, Rules } from '../../rules/model'
import { printFormula } from '../../rules/print-formula'
import type { Scope } from '../../rules/scope'
import type { Expression, Written } from '../../syntax/ast'
import type { NameTarget } from '../../rules/uses'
import { styled, tag } from './excerpts'
import { type Figures, figuresOf } from './figures'

const SPELLED_OPERATORS = new Set(['+', '-', '*', '/', '<', '<=', '>', '>=', 'and', 'or'])
const NUMBER = /^[-−]?[\d./]*$/

/** Puts formulas into words for the worksheet, and collects the values and tables that they name. */
export class Wording {
  /** The columns of the book's tables that the words name. */
  readonly columns = new Map<Table, Set<number>>()
  private readonly mentioned = new Set<Let>()
  private readonly defined = new Set<Let>()

  constructor(
    private readonly rules: Rules,
    private readonly character: Character,
  ) {}

  /** The formula in words, with a number in place of each part that can be worked out. */
  of({ node, setting, expression }: Formula): string {
    return node ? this.say(node, setting.scope) : expression.text
  }

  /** The formula in words, with nothing worked out. */
  spelled({ expression }: Formula): string {
    return this.asWritten(expression)
  }

  isNever({ node, setting }: Formula): boolean {
    return (node && this.figures(node, setting.scope))?.every(([text]) => text === 'no') ?? false
  }

  /** A condition in brackets, or nothing if every new character meets it. */
  onlyIf(condition: Formula): string {
    const words = this.of(condition)
    return words === 'yes' ? '' : ` (if ${words})`
  }

  /** A line for each named value that has come up since the last call, and those that it uses. */
  takeDefinitions(): Element[] {
    const lines: Element[] = []
    // The set grows as each is put into words.
    for (const member of this.mentioned) {
      const { name, value, scope } = member
      // A row's value is said again, since another table may have one of the same name.
      if (scope === this.rules.root && this.defined.has(member)) continue
      this.defined.add(member)
      lines.push(styled('definition', tag('p', tag('em', name), `: ${this.of(value)}`)))
    }
    this.mentioned.clear()
    return lines
  }

  private say(node: Node, scope: Scope): string {
    const figures = this.figures(node, scope)
    const [only, second] = figures ?? []
    if (only && !second && (node.type.kind === 'tick' || NUMBER.test(only[0])))
      return only[0] || 'none'
    if (figures && node.type.kind === 'tick') {
      return figures.flatMap(([text, answers]) => (text === 'yes' ? answers : [])).join(' or ')
    }
    if (figures?.every(([text]) => NUMBER.test(text))) {
      const given = figures.filter(([text]) => text !== '')
      return given.map(([text, answers]) => `${text} (${answers.join(', ')})`).join(' or ')
    }
    if (node.op === 'present') return this.say(node.of, scope)
    if (node.op === 'dot') return 'the new rating'
    if (node.op === 'if') return this.sayIf(node, scope)
    const isSpelled =
      node.op === 'binary' && SPELLED_OPERATORS.has(node.operator) && node.left.written.text
    return isSpelled ? this.sayBinary(node, scope) : this.asWritten(node.written)
  }

  private sayIf({ condition, yes, no }: NodeOf<'if'>, scope: Scope): string {
    const test = this.say(condition, scope)
    if (test === 'yes' || test === 'no') return this.say(test === 'yes' ? yes : no, scope)
    const otherwise = no.op === 'if' ? '' : 'otherwise '
    return `${this.say(yes, scope)} if ${test}; ${otherwise}${this.say(no, scope)}`
  }

  private sayBinary({ operator, type, ...sides }: NodeOf<'binary'>, scope: Scope): string {
    const [left = '', right = ''] = [sides.left, sides.right].map((side) => {
      const words = this.say(side, scope)
      const isCompound = side.op === 'if' || (side.op === 'binary' && side.type.kind === type.kind)
      return isCompound && words.includes(' ') ? `(${words})` : words
    })
    const idle = { '+': '0', and: 'yes', or: 'no' }[operator as string]
    if (left === idle || right === idle) return left === idle ? right : left
    return printFormula({ kind: 'binary', operator, left, right })
  }

  private figures(node: Node, scope: Scope): Figures | undefined {
    if (throwsIn(node).length > 0 || readsPayment(node)) return undefined
    const named = this.targetsIn(node.written).flatMap((target): Member | [] =>
      target.kind === 'member' ? target.member : [],
    )
    return figuresOf(this.rules, this.character, { node, scope, named })
  }

  private asWritten(written: Written | Expression): string {
    for (const target of this.targetsIn(written)) {
      if (target.kind === 'member' && target.member.kind === 'let')
        this.mentioned.add(target.member)
      if (target.kind === 'column' && target.column > 0)
        this.need(target.table.source, [target.column])
      if (target.kind === 'table' && target.table.numbered) {
        this.need(target.table.source, target.table.source.columns.keys())
      }
    }
    return 'kind' in written ? printFormula(written) : written.text
  }

  private need(table: Table, columns: Iterable<number>): void {
    this.columns.set(table, new Set([...(this.columns.get(table) ?? []), ...columns]))
  }

  private targetsIn({ at, text }: Written): NameTarget[] {
    const lines = text.split('\n')
    const lastLine = at.line + lines.length - 1
    const end = lines.length === 1 ? at.column + text.length : Infinity
    return this.rules.uses.flatMap(({ written: { at: use }, target }) => {
      const isAfter = use.line > at.line || (use.line === at.line && use.column >= at.column)
      const isBefore = use.line < lastLine || (use.line === lastLine && use.column < end)
      return use.file === at.file && isAfter && isBefore ? target : []
    })
  }
}

/** Whether any part reads the dot being bought or a trait's start, which name no member. */
function readsPayment(node: Node): boolean {
  return nodesIn(node).some(({ op }) => op === 'dot' || op === 'formula')
}
