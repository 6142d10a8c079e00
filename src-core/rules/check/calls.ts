import { didYouMean } from '../../common/names'
import { refuse } from '../../syntax/mistake'
import type { Payment, Trait } from '../model'
import { FUNCTIONS } from '../values/functions'
import type { Expression, ExpressionOf } from '../../syntax/ast'
import { checkEach, checkExpression, listNode } from './check-expression'
import { budgetIn, checkFormula, dependOn } from './check-formula'
import type { CheckContext } from './context'
import { asList, asNumber, asNumbers, asTick, mismatch, rollIfDice } from './convert'
import { NUMBER, type Node, TEXT, itemOf, listOf, scopeOf } from './node'
import { asQuotedRows } from './resolve-name'
import { asDice } from './text-cells'
import { refuseIfLost } from './unknown-name'

type Call = ExpressionOf<'call'>

/** What spreadsheets and other languages call things. */
const OTHER_NAMES = new Map([
  ['floor', 'rounddown(…)'],
  ['ceil', 'roundup(…)'],
  ['ceiling', 'roundup(…)'],
  ['round', 'roundup(…) or rounddown(…); rounddown(X + 1/2) is the nearest whole number'],
  ['abs', 'max(X, -X)'],
  ['mod', 'remainder(…)'],
  ['unique', 'distinct(…)'],
  ['len', 'count(…)'],
])

export function checkCall(context: CheckContext, call: Call): Node {
  if (call.name === 'spent') return checkSpent(context, call)
  if (call.name === 'paid') return checkPaid(context, call)
  if (call.name === 'chance') return checkChance(context, call)
  const found = FUNCTIONS.get(call.name)
  if (!found) {
    const names = [...FUNCTIONS.keys(), 'spent', 'paid', 'chance']
    const usual = OTHER_NAMES.get(call.name)
    const remedy = usual
      ? `Write ${usual}.`
      : didYouMean(call.name, names, `The functions are ${names.join(', ')}.`)
    return refuse('unknown-function', `There is no function "${call.name}". ${remedy}`, call.at)
  }

  const singles = found.takes.filter((kind) => kind === 'number' || kind === 'dice')
  const takesList = singles.length < found.takes.length
  const listed = call.items.slice(singles.length)
  if (call.items.length < singles.length || listed.length > 0 !== takesList) {
    return refuseArguments(call, found.sample)
  }

  // Every die of a roll is known before any is thrown, so dice cannot decide other dice.
  const unrolled = found.takes.includes('dice') ? { ...context, rolls: false } : context
  const items = call.items.slice(0, singles.length).map((item, index) => {
    const node = checkExpression(unrolled, item)
    if (singles[index] === 'number') return asNumber(unrolled, node)
    return node.type.kind === 'dice' ? node : (asDice(node) ?? mismatch(node, 'a value such as d6'))
  })
  if (takesList) {
    const nodes = checkEach(context, listed).map((node) => {
      const list =
        listed.length === 1
          ? onlyList(context, call, asDice(node) ?? asQuotedRows(context, node))
          : node
      return found.takes.includes('numbers') ? asNumbers(context, list) : list
    })
    const [only] = nodes
    items.push(only && nodes.length === 1 ? only : listNode(context, nodes, call))
  }
  const last = items.at(-1)?.type ?? NUMBER
  const types = {
    number: NUMBER,
    numbers: listOf(NUMBER),
    item: itemOf(last),
    items: last,
    text: TEXT,
    dice: last,
  }
  return { op: 'call', function: found, items, type: types[found.gives], written: call }
}

/** A function's one list. Dice give their faces; a total must not pass for them. */
function onlyList(context: CheckContext, { name }: Call, node: Node): Node {
  const { kind } = node.type
  if (name === 'sum') return asList(context, rollIfDice(context, node, 'total'))
  const picks = ['min', 'max', 'highest', 'lowest'].includes(name)
  if (picks && kind === 'dice' && !context.rolls) {
    mismatch(node, 'a list', 'Use it on a "roll" line. For the size of a die, write sides(…).')
  }
  if (kind === 'roll' || (picks && kind === 'number')) {
    const remedy = 'To pick among dice, give them plain, as in max(2d20) + 5 or max((Skill)d6).'
    mismatch(node, 'a list', remedy)
  }
  return asList(context, node)
}

function refuseArguments(call: Call, sample: string): never {
  return refuse('wrong-arguments', `Write "${call.name}" like: ${sample}`, call.at)
}

function checkChance(context: CheckContext, call: Call): Node {
  const [claim, extra] = call.items
  if (!claim || extra) return refuseArguments(call, 'chance(2d6 >= 7)')
  const condition = asTick(checkExpression({ ...context, rolls: true }, claim))
  return { op: 'chance', condition, type: NUMBER, written: call }
}

function checkSpent(context: CheckContext, call: Call): Node {
  const [name, extra] = call.items
  if (!name || extra) return refuseArguments(call, 'spent(Skill points)')
  const { owner, budget } = budgetNamed(context, name)
  for (const trait of context.rules.members.filter((member) => member.kind === 'trait')) {
    for (const payment of paymentsOf(context, trait, call)) {
      if (payment.budget.budget !== budget) continue
      dependOnPayments(context, trait, call)
      dependOn(context, payment.price, call)
      // Which dot is bought depends on where the trait starts.
      if (payment.price?.reads.dot) dependOn(context, trait.start, call)
    }
  }
  return { op: 'spent', owner, budget, type: NUMBER, written: call }
}

function checkPaid(context: CheckContext, call: Call): Node {
  const [name, ...subjects] = call.items
  if (!name || subjects.length === 0) return refuseArguments(call, 'paid(Skill points, Skills)')
  const { owner, budget } = budgetNamed(context, name)
  const traits = subjects.flatMap((subject) => traitsIn(context, subject))
  for (const { member } of traits) dependOnPayments(context, member, call)
  return { op: 'paid', owner, budget, traits, type: NUMBER, written: call }
}

function budgetNamed(context: CheckContext, name: Expression): ReturnType<typeof budgetIn> {
  const found = budgetIn(checkExpression(context, name, { reference: true }))
  const { reads } = context.formula
  reads.character = reads.dots = true
  reads.budgets.add(found.budget)
  return found
}

function paymentsOf(context: CheckContext, trait: Trait, call: Call): Payment[] {
  for (const { budget } of trait.payments) {
    if (budget === context.formula) dependOn(context, budget, call)
    checkFormula(context.rules, budget, context)
  }
  return trait.payments
}

/** Whatever decides which of a trait's payments apply. */
function dependOnPayments(context: CheckContext, trait: Trait, call: Call): void {
  dependOn(context, trait.when, call)
  for (const payment of trait.payments) {
    dependOn(context, payment.budget, call)
    dependOn(context, payment.when, call)
    dependOn(context, payment.budget.budget?.when, call)
  }
}

function traitsIn(context: CheckContext, subject: Expression): { of: Node; member: Trait }[] {
  if (subject.kind === 'list') return subject.items.flatMap((item) => traitsIn(context, item))
  const node = checkExpression(context, subject)
  const read = node.op === 'each' ? node.body : node
  if (read.op === 'member' && read.member.kind === 'trait') {
    return [{ of: node.op === 'each' ? node.list : read.of, member: read.member }]
  }
  const traits = (scopeOf(node.type)?.withOuters() ?? [])
    .flatMap(({ members }) => members)
    .filter((member): member is Trait => member.kind === 'trait' && member.role !== 'named')
  if (traits.length > 0) return traits.map((member) => ({ of: node, member }))
  refuseIfLost(context.rules, 'Rating')
  return mismatch(node, 'a trait', 'Name traits, rated rows or bought entries.')
}
