import { oncePer } from '../../common/once'
import type { Local, Node } from '../check/node'
import { nodesIn, operandsOf } from '../check/operands'
import type { Rules } from '../model'
import { isMoney } from '../money'
import { membersIn } from './check-changes'
import type { Procedure, ActionStep } from '../play-model'
import { allSteps, formulasOfStep } from './step-parts'

/** What an action does with a number that it asks for, which tells what may be typed. */
export interface NumberUse {
  /** It is a price, a gain or a count, and so is never below 0. */
  isAmount?: boolean
  isWhole?: boolean
  isAward?: boolean
}

interface Ingredient {
  local: Local
  /** It is multiplied or rounded, so a fraction of it may give a whole number. */
  isScaled?: boolean
  /** It is one of several, so it may be negative while the result is not. */
  isTerm?: boolean
}

const COUNT: NumberUse = { isAmount: true, isWhole: true }

export const numberUsesIn = oncePer((rules: Rules): ReadonlyMap<Local, NumberUse> => {
  const uses = new Map<Local, NumberUse>()
  const read = new Set<Procedure>()

  const readProcedure = (procedure: Procedure): void => {
    if (read.has(procedure)) return
    read.add(procedure)
    const steps = allSteps(procedure.steps)
    const nodesOf = (step: ActionStep): Node[] =>
      formulasOfStep(step).flatMap(({ node }) => nodesIn(node))
    const signed = new Set(steps.flatMap(nodesOf).map(signedLocalIn))
    const note = (node: Node | undefined, use: NumberUse | undefined): void => {
      for (const { local, isScaled, isTerm } of node && use ? localsBehind(node) : []) {
        const known = uses.get(local)
        uses.set(local, {
          isAmount: (known?.isAmount || (use?.isAmount && !isTerm)) && !signed.has(local),
          isWhole: known?.isWhole || (use?.isWhole && !isScaled),
          isAward: known?.isAward || (use?.isAward && !isScaled),
        })
      }
    }
    // Backwards, so that a value's uses are known when the line that names it is reached.
    for (const step of steps.toReversed()) {
      for (const node of nodesOf(step)) note(diceCountIn(node), COUNT)
      if (step.kind === 'repeat') note(step.count.node, COUNT)
      if (step.kind === 'let') note(step.value.node, uses.get(step.local))
      if ('target' in step && 'value' in step) note(step.value.node, useInChange(rules, step))
      if (step.kind !== 'do') continue
      readProcedure(step.action)
      for (const [ask, { node }] of step.values)
        if (ask.kind === 'ask') note(node, uses.get(ask.local))
    }
  }
  rules.procedures.forEach(readProcedure)
  return uses
})

function useInChange(
  rules: Rules,
  { kind, target }: Extract<ActionStep, { target: unknown }>,
): NumberUse {
  const members = target.node ? membersIn(target.node) : []
  return {
    isAmount: kind !== 'set',
    isWhole: members.every(
      (member) =>
        (member?.kind === 'track' || member?.kind === 'budget') && !isMoney(rules, member),
    ),
    isAward: members.some((member) => member?.kind === 'budget'),
  }
}

function diceCountIn(node: Node): Node | undefined {
  if (node.op === 'throw') return node.size
  return node.op === 'call' && node.function.name === 'several' ? node.items[0] : undefined
}

/** The action's values that a number is made from. */
function localsBehind(node: Node): Ingredient[] {
  if (node.op === 'local') return [{ local: node.local }]
  const mark = passedOnBy(node)
  return mark
    ? operandsOf(node)
        .flatMap(localsBehind)
        .map((ingredient) => ({ ...ingredient, ...mark }))
    : []
}

/** How a node's operands go into its number. Only sums, products and picks are looked into. */
function passedOnBy(node: Node): Partial<Ingredient> | undefined {
  if (node.op === 'present') return {}
  if (node.op === 'if') return { isTerm: true }
  if (node.op === 'list') return node.items.length > 1 ? { isTerm: true } : {}
  if (node.op === 'call') {
    if (node.function.name.startsWith('round')) return { isScaled: true }
    return ['sum', 'first', 'min', 'max'].includes(node.function.name) ? {} : undefined
  }
  if (node.op !== 'binary') return undefined
  if (node.operator === '+' || node.operator === '-') return { isTerm: true }
  const flipsSign = operandsOf(node).some(({ written }) => /^[-−–]/.test(written.text))
  return ['*', '/'].includes(node.operator) && !flipsSign ? { isScaled: true } : undefined
}

/** An action that writes `-Change` or `Change < 0` expects it to be negative at times. */
function signedLocalIn(node: Node): Local | undefined {
  if (node.op !== 'binary') return undefined
  const { operator, left, right } = node
  const isZero = (side: Node): boolean => side.op === 'constant' && side.value === 0
  const signed =
    ['-', '>'].includes(operator) && isZero(left)
      ? right
      : ['<', '<='].includes(operator) && isZero(right)
        ? left
        : undefined
  return signed && localsBehind(signed).find(({ isTerm }) => !isTerm)?.local
}
