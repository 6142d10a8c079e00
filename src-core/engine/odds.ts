import { type Exact, formatExact, formatPercent, toNumber } from '../common/exact'
import type { Formula } from '../rules/formula'
import { fault } from '../syntax/mistake'
import { type OutcomeWays, spreadOf } from './chance'
import { throwsIn } from '../rules/check/operands'
import type { OddsRequest } from '../rules/actions/odds-request'
import { Rolled } from '../rules/values/rolled'
import type { RowInstance } from './row-instance'
import { Unknown } from '../rules/values/value'

export interface OddsTable {
  caption: string
  columns: string[]
  /** Each starts with its label. */
  rows: string[][]
  /** For a chart, the length of each row's bar, from 0 to 1. */
  bars?: number[]
}

export interface Chances {
  score: number
  exactly: number
  atLeast: number
}

const MOST_ROWS = 100
/** Rarer scores would only add rows of "<0.1%". */
const WORTH_SHOWING = 0.0005

/** The chance of each score that a throw can have, lowest first. */
export function chancesIn({ values, all }: OutcomeWays): Chances[] {
  const scored = values
    .map(({ value, ways }) => ({
      score: toNumber((value instanceof Rolled ? value.scores[0] : value) as Exact),
      ways,
    }))
    .sort((a, b) => a.score - b.score)
  let left = all
  return scored.map(({ score, ways }) => {
    const atLeast = shareOf(left, all)
    left -= ways
    return { score, exactly: shareOf(ways, all), atLeast }
  })
}

function chanceOfAtLeast(chances: Chances[], need: number): number {
  return chances.find(({ score }) => score >= need)?.atLeast ?? 0
}

export function oddsTable(request: OddsRequest, root: RowInstance): OddsTable | Unknown {
  const numbers = (formula: Formula | undefined): number[] | Unknown | undefined => {
    const value = formula && root.evaluate(formula)
    return Array.isArray(value)
      ? (value as Exact[]).map(toNumber)
      : value instanceof Unknown
        ? value
        : undefined
  }
  const [sizes = [0], needed] = [numbers(request.sizes), numbers(request.needs)]
  const [node] = request.roll.node ? throwsIn(request.roll.node) : []
  const { at } = request.roll.expression
  if (sizes instanceof Unknown) return sizes
  if (needed instanceof Unknown) return needed
  if (!node || sizes.length > MOST_ROWS || (needed?.length ?? 0) > MOST_ROWS) {
    return new Unknown(
      fault('too-large', `A table of odds may have ${MOST_ROWS} rows and columns. List fewer.`, at),
    )
  }

  const bySize: Chances[][] = []
  for (const size of sizes) {
    root.evaluation.locals.set(request.size, size)
    const spread = spreadOf(node, root)
    if (spread instanceof Unknown) return spread
    bySize.push(chancesIn(spread))
  }
  const name = node.op === 'throw' ? node.pool.name : node.written.text
  const score =
    (node.op === 'throw' ? node.pool.parts?.scores[0]?.local.name : undefined) ?? 'Total'
  const [only] = bySize
  if (only && bySize.length === 1 && !needed) {
    const shown = only.filter(({ exactly }) => exactly >= WORTH_SHOWING)
    const tallest = Math.max(...shown.map(({ exactly }) => exactly))
    return {
      caption:
        node.op === 'throw'
          ? `${name} of ${sizes.join()}: the chance of each score`
          : `${name}: the chance of each total`,
      columns: [score, 'Exactly', 'At least'],
      rows: shown.map((each) => [
        formatExact(each.score),
        formatPercent(each.exactly),
        formatPercent(each.atLeast),
      ]),
      bars: request.isChart ? shown.map(({ exactly }) => exactly / tallest) : undefined,
    }
  }
  const needs = needed ?? [1, 2, 3, 4, 5]
  return {
    caption: `${name}: the chance of at least so many ${score}`,
    columns: ['Dice', ...needs.map((need) => `${formatExact(need)}+`)],
    rows: bySize.map((chances, index) => [
      node.op === 'throw' ? String(sizes[index]) : name,
      ...needs.map((need) => formatPercent(chanceOfAtLeast(chances, need))),
    ]),
    bars: request.isChart
      ? bySize.map((chances) => chanceOfAtLeast(chances, needs[0] ?? 1))
      : undefined,
  }
}

/** Reducing a fraction of a thousand dice is slow, and a float needs only its leading digits. */
function shareOf(ways: bigint, all: bigint): number {
  if (all < 2n ** 53n) return Number(ways) / Number(all)
  const shift = BigInt(all.toString(16).length * 4 - ways.toString(16).length * 4 + 80)
  const share = Number((ways << shift) / all) / 2 ** 80 / 2 ** Number(shift - 80n)
  // What is nearly certain must not round to certain.
  return ways < all ? Math.min(share, 1 - Number.EPSILON / 2) : 1
}
