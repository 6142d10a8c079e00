import { type Local, NUMBER, itemOf } from '../check/node'
import { mismatch } from '../check/convert'
import type { Formula } from '../formula'
import { attempt, refuse } from '../../syntax/mistake'
import { type Rules, report } from '../model'
import type { Expression } from '../../syntax/ast'
import { Variables } from '../check/variables'

/** `odds(Pool(1 to 10), 1 to 5)` or `chart(2d6)` in the prose. */
export interface OddsRequest {
  isChart: boolean
  /** One throw, whose size is `size`. */
  roll: Formula
  size: Local
  sizes?: Formula
  needs?: Formula
}

/** Checks a quote if it asks for odds, and says whether it did. */
export function checkOddsRequest(rules: Rules, code: string, expression: Expression): boolean {
  if (expression.kind !== 'call' || !['odds', 'chart'].includes(expression.name)) return false
  const variables = new Variables(rules, expression.name)
  const numbers = (list: Expression | undefined): Formula | undefined => {
    const formula = list && variables.formula(list, 'list')
    return formula?.node && itemOf(formula.node.type).kind !== 'number'
      ? mismatch(formula.node, 'a list of numbers')
      : formula
  }
  const refuseShape = (): never =>
    refuse(
      'wrong-arguments',
      'Write it like: odds(Pool(1 to 10), 1 to 5), or chart(Pool(7)), or chart(2d6)',
      expression.at,
    )

  attempt(
    () => {
      const [dice, needed, extra] = expression.items
      if (!dice || extra) return refuseShape()
      const [sizes, ...others] = dice.kind === 'apply' ? dice.items : []
      const size = { type: NUMBER }
      const one =
        dice.kind === 'apply'
          ? { ...dice, items: [{ kind: 'word' as const, text: 'size', at: dice.at }, ...others] }
          : dice
      const roll = variables.withWord('size', size, () => variables.formula(one, 'roll'))
      if (roll.node?.op !== 'throw' && roll.node?.op !== 'roll') refuseShape()
      const isChart = expression.name === 'chart'
      rules.odds.set(code, { isChart, roll, size, sizes: numbers(sizes), needs: numbers(needed) })
    },
    (fault) => report(rules, fault),
  )
  return true
}
