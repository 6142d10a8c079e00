import type { Table } from '../book/model'
import { type Diagnostic, type Position, diagnostic } from '../common/diagnostic'
import { diceTableOf } from '../reference/rollable/dice-table'
import { areTargetNumbers } from '../reference/rollable/roll-keys'
import type { ResolvedBook } from '../reference/model'
import type { Rules } from '../rules/model'
import { type KeyRange, rangeIn } from '../rules/tables/cell-value'

type Rung = KeyRange & { at: Position }

/** Numbers that a ladder or a dice table skips, or gives to two rows. */
export function tableGaps(rules: Rules, book: ResolvedBook): Diagnostic[] {
  const used = new Set(
    rules.uses.flatMap(({ target }) =>
      'table' in target && target.table.numbered
        ? `${target.table.source.file}:${target.table.source.line}`
        : [],
    ),
  )
  return book.tables.flatMap((table) => {
    const dice = diceTableOf(book, table)
    // On a d66, 17 to 20 cannot be rolled.
    if (dice && [66, 666].includes(dice.dice.sides)) return []
    if (dice) {
      const rungs = dice.outcomes.map((each) => ({ ...each, at: { ...table, line: each.line } }))
      return gapsIn(table.name, rungs)
    }
    const [label = ''] = table.columns
    const isLadder = used.has(`${table.file}:${table.line}`) || /^rating$/i.test(label)
    if (!isLadder && !/^(roll|\d*d\d+)$/i.test(label)) return []
    const rungs = rungsOf(table, rules)
    return isLadder || !areTargetNumbers(rungs) ? gapsIn(table.name, rungs) : []
  })
}

function rungsOf({ rows }: Table, { tables }: Rules): Rung[] {
  return rows.flatMap(([first]) => {
    const range = first && rangeIn(first.text, { style: tables.conventions.styleIn(first.file) })
    return range ? { ...range, at: first } : []
  })
}

function gapsIn(name: string, rungs: Rung[]): Diagnostic[] {
  const span = (low: number, high: number): string =>
    low === high ? String(low) : `${low}–${high}`
  const sorted = rungs.toSorted((a, b) => a.low - b.low || 0)
  let reached = sorted[0]?.high ?? 0
  return sorted.slice(1).flatMap(({ low, high, at }) => {
    const before = reached
    reached = Math.max(reached, high)
    if (low > before + 1) {
      return diagnostic(
        'warning',
        'table-gap',
        `"${name}" has no row for ${span(before + 1, low - 1)}. Add one, or widen a range.`,
        at,
      )
    }
    if (low > before) return []
    return diagnostic(
      'warning',
      'table-overlap',
      `Two rows of "${name}" cover ${span(low, Math.min(before, high))}. Narrow one of them.`,
      at,
    )
  })
}
