import { type Formula, valueFormulas } from '../formula'
import { Mistake, attempt, refuse } from '../../syntax/mistake'
import { type Budget, type Member, type Rules, report } from '../model'
import { throwsIn } from './operands'
import type { Written } from '../../syntax/ast'
import { checkExpression } from './check-expression'
import { type CheckContext, isBeingChecked } from './context'
import { asList, asNumber, asTick, mismatch, rollIfDice } from './convert'
import { NUMBER, type Node, type Type, describeType, itemOf, scopeOf } from './node'
import { asQuotedRows } from './resolve-name'
import { asDice } from './text-cells'

// Checking and evaluating both recurse, and must stay well within the call stack.
export const DEEPEST_CHAIN = 400

/** Resolves a formula's names and types, once, and reports its first mistake. */
export function checkFormula(rules: Rules, formula: Formula, caller?: CheckContext): void {
  if (formula.node || formula.fault) return
  const { scope, loops = [], wanted } = formula.setting
  const context = {
    rules,
    formula,
    scope,
    locals: loops,
    caller,
    depth: caller?.depth ?? 0,
    rolls: wanted === 'roll' || wanted === 'chance',
  }
  attempt(
    () => {
      const node = checkAsWanted(context)
      formula.reads.height += 1
      if (formula.reads.height > DEEPEST_CHAIN) refuseTooDeep(formula.expression)
      formula.node = node
    },
    (fault) => {
      formula.fault = fault
      report(rules, fault)
    },
  )
}

export function refuseTooDeep({ at }: Written): never {
  const message = `This value is built on a chain of more than ${DEEPEST_CHAIN} others. Shorten the chain.`
  return refuse('too-large', message, at)
}

/** Notes that the formula in hand evaluates another, and refuses a cycle. */
export function dependOn(
  context: CheckContext,
  formula: Formula | undefined,
  written: Written,
): void {
  if (!formula) return
  if (isBeingChecked(context, formula)) {
    const labels = [formula.setting.label]
    for (let link = context; link.formula !== formula && link.caller; link = link.caller) {
      labels.unshift(link.formula.setting.label)
    }
    const circle = [formula.setting.label, ...labels].join(' → ')
    const message = `"${formula.setting.label}" depends on itself: ${circle}. Work one of these out from something else.`
    refuse('cycle', message, written.at)
  }
  checkFormula(context.rules, formula, context)
  context.formula.reads.include(formula.reads)
}

export function dependOnMember(context: CheckContext, member: Member, written: Written): void {
  const { reads } = context.formula
  for (const formula of valueFormulas(member)) dependOn(context, formula, written)
  reads.named.add(member)
  if (member.kind === 'choice' && member.verb === 'ruling') reads.rulings.add(member)
  if (member.kind === 'trait') reads.dots = true
  if (member.kind === 'list') reads.entries = true
  const isState = member.kind === 'choice' && member.inPlay && !member.secret
  if (member.kind === 'track' || isState) reads.track ??= member
  const isFixed = member.kind === 'let' || (member.kind === 'budget' && member.mode !== 'ledger')
  // Outside a character, a ruling has the book's default.
  const isRuled = member.kind === 'choice' && member.verb === 'ruling' && member.default
  if (!isFixed && !isRuled) reads.character = true
}

/** A checked formula's type. What reads a broken formula breaks with the same fault. */
export function typeOf(formula: Formula): Type {
  if (formula.fault) throw new Mistake(formula.fault)
  if (!formula.type) throw new Error(`"${formula.setting.label}" has not been checked`)
  return formula.type
}

function checkAsWanted(context: CheckContext): Node {
  const { expression, setting } = context.formula
  const { wanted, among } = setting
  dependOn(context, among, expression)
  const node = checkExpression(context, expression, {
    expected: scopeOf(among?.type),
    display: wanted === 'display',
    reference: wanted === 'budget',
  })
  switch (wanted) {
    case 'number':
      return asNumber(context, node)
    case 'tick':
      return asTick(node)
    case 'list':
      return asList(context, asQuotedRows(context, node))
    case 'roll':
      return asRoll(context, node)
    case 'chance':
      return { op: 'chance', condition: asTick(node), type: NUMBER, written: expression }
    case 'budget':
      return budgetIn(node).node
    case 'display':
    case 'any':
      return node
  }
}

/** Dice are thrown, and a fixed number may stand for them. Nothing else is a roll unless it throws some. */
function asRoll(context: CheckContext, node: Node): Node {
  const throws = throwsIn(node).length > 0
  const roll = rollIfDice(context, (!throws && asDice(node)) || node, 'total')
  const { kind } = itemOf(roll.type)
  if (throws || kind === 'number' || kind === 'none' || kind === 'roll') return roll
  const remedy =
    kind === 'text'
      ? 'Give the dice a column of their own, with cells such as 1d8+1.'
      : 'To roll on a table, look up the throw, as in Names[d20].'
  return mismatch(node, 'something to roll', remedy)
}

export function budgetIn(node: Node): { node: Node; owner: Node; budget: Budget } {
  if (node.op === 'member' && node.member.kind === 'budget') {
    return { node, owner: node.of, budget: node.member }
  }
  const { text, at } = node.written
  const message = `"${text}" is ${describeType(node.type)}, not a budget. Declare one with a line like: budget ${text} = 10`
  return refuse('not-a-budget', message, at)
}
