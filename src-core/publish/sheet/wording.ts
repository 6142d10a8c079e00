import type { Element } from 'hast'
import type { Table } from '../../book/model'
import type { Character } from '../../engine/character'
import type { Node } from '../../rules/check/node'
import { operandsOf, throwsIn } from '../../rules/check/operands'
import type { Formula } from '../../rules/formula'
import type { Let, Member, Rules } from '../../rules/model'
import type { Scope } from '../../rules/scope'
import type { Written } from '../../syntax/ast'
import type { NameTarget } from '../../rules/uses'
import { styled, tag } from './excerpts'
import { type Figures, figuresOf } from './figures'

const SIGNS: Record<string, string> = { '>=': '≥', '<=': '≤', '*': '×', '-': '−' }
const SPELLED_OPERATORS = new Set(['+', '-', '*', '/', '<', '<=', '>', '>=', 'and', 'or'])
const NUMBER = /^[-−]?[\d./]*$/
const PHRASES: [code: RegExp, phrase: string][] = [
  [/\s+/g, ' '],
  [/^([^[\]]+)\[(\d*d\d+)\]\.([^.]+)$/, '$2 on $1, under $3'],
  [/^([^[\]]+)\[(\d*d\d+)\]$/, '$2 on $1'],
  [/\bpaid\(([^(),]+), ([^()]+)\)/g, '$1 spent on $2'],
  [/\bhighest\(([^(),]+), ([^()]+)\)/g, 'the highest $1 of $2'],
  [/\bmax\(([^(),]+), ([^(),]+)\)/g, 'the higher of $1 and $2'],
  [/\bmin\(([^(),]+), ([^(),]+)\)/g, 'the lower of $1 and $2'],
  [/\bsum\(([^()]+)\)/g, 'the total of $1'],
  [/\bcount\(([^()]+)\)/g, 'the number of $1'],
  [/(?<=[\p{L}\]])\.(?=\p{L})/gu, '’s '],
]

/** Puts formulas into words for a player with a pencil, and notes what else she must then be told. */
export class Wording {
  /** The columns of the book's tables that the words name. */
  readonly columns = new Map<Table, Set<number>>()
  private readonly mentioned = new Set<Let>()
  private readonly defined = new Set<Let>()

  constructor(
    private readonly rules: Rules,
    private readonly character: Character,
  ) {}

  /** With a figure in place of every part that has one. */
  of({ node, setting, expression }: Formula): string {
    return node ? this.say(node, setting.scope) : expression.text
  }

  /** As written. */
  spelled({ expression }: Formula): string {
    return this.asWritten(expression)
  }

  isNever({ node, setting }: Formula): boolean {
    return (node && this.figures(node, setting.scope))?.every(([text]) => text === 'no') ?? false
  }

  /** Nothing for a condition that every new character meets. */
  onlyIf(condition: Formula): string {
    const words = this.of(condition)
    return words === 'yes' ? '' : ` (if ${words})`
  }

  /** A line for each named value that has come up since the last call, and for those behind it. */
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
    switch (node.op) {
      case 'present':
        return this.say(node.of, scope)
      case 'dot':
        return 'the new rating'
      case 'if': {
        const condition = this.say(node.condition, scope)
        if (condition === 'yes') return this.say(node.yes, scope)
        if (condition === 'no') return this.say(node.no, scope)
        const otherwise = node.no.op === 'if' ? '' : 'otherwise '
        return `${this.say(node.yes, scope)} if ${condition}; ${otherwise}${this.say(node.no, scope)}`
      }
      case 'binary': {
        const { operator, left, right } = node
        if (!SPELLED_OPERATORS.has(operator) || !left.written.text) break
        const sides = [left, right].map((side) => {
          const words = this.say(side, scope)
          const isCompound =
            side.op === 'if' || (side.op === 'binary' && side.type.kind === node.type.kind)
          return isCompound && words.includes(' ') ? `(${words})` : words
        })
        const idle = { '+': '0', and: 'yes', or: 'no' }[operator as string]
        return sides.filter((words) => words !== idle).join(` ${SIGNS[operator] ?? operator} `)
      }
    }
    return this.asWritten(node.written)
  }

  private figures(node: Node, scope: Scope): Figures | undefined {
    if (throwsIn(node).length > 0 || readsPayment(node)) return undefined
    const named = this.targetsIn(node.written).flatMap((target): Member | [] =>
      target.kind === 'member' ? target.member : [],
    )
    return figuresOf(this.rules, this.character, { node, scope, named })
  }

  private asWritten(written: Written): string {
    for (const target of this.targetsIn(written)) {
      if (target.kind === 'member' && target.member.kind === 'let')
        this.mentioned.add(target.member)
      if (target.kind === 'column' && target.column > 0)
        this.need(target.table.source, [target.column])
      if (target.kind === 'table' && target.table.numbered) {
        this.need(target.table.source, target.table.source.columns.keys())
      }
    }
    return PHRASES.reduce((words, [code, phrase]) => words.replace(code, phrase), written.text)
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
  if (node.op === 'dot' || node.op === 'formula') return true
  return operandsOf(node).some(readsPayment)
}
