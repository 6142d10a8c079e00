import type { Cell, InlineValue } from '../book/model'
import type { Rules } from '../rules/model'
import { Unknown } from '../rules/values/value'
import { blankEvaluation, blankOdds } from '../engine/blank-evaluation'
import { traceFormula } from './explain/trace'
import type { Trace } from './sheet'
import type { OddsTable } from '../engine/odds'
import { showValue } from '../rules/show-value'

export interface Quote {
  text: string
  /** Set for `odds(…)` and `chart(…)`, which stand for a whole table. `text` is then its caption. */
  odds?: OddsTable
  explain(): Trace
}

/** What inline code shows in the prose; nothing when it is broken and should show as typed. */
export function quoteValue(
  rules: Rules,
  { name, formula: code }: Pick<InlineValue, 'name' | 'formula'>,
): Quote | undefined {
  const { root } = blankEvaluation(rules)
  const request = name === undefined ? rules.odds.get(code) : undefined
  const odds = request && blankOdds(rules, request)
  if (odds && !(odds instanceof Unknown)) {
    const { caption: text } = odds
    return { text, odds, explain: () => ({ label: code, value: text, parts: () => [] }) }
  }
  const formula = rules.quotes.get(code)
  if (!formula?.node) return undefined

  if (formula.reads.character) {
    const { node } = formula
    const source = node.op === 'member' && node.member.kind === 'let' ? node.member.value : formula
    const { text: working, at: passage } = source.expression
    const value = 'differs by character'
    return {
      text: code,
      explain: () => ({ label: name ?? code, value, working, passage, parts: () => [] }),
    }
  }
  const value = root.evaluate(formula)
  if (value instanceof Unknown) return undefined
  const text = value === null ? 'none' : showValue(rules, value, formula.node)
  const explain = (): Trace => {
    const trace = traceFormula(formula, root, name ?? code)
    // A quote of one cell or one value is explained by that alone.
    const isPlain = name === undefined && ['cell', 'member'].includes(formula.node?.op ?? '')
    return (isPlain && trace.parts().findLast((part) => part.value === trace.value)) || trace
  }
  return { text, explain }
}

/** A cell as the reader sees it. */
export function cellText(rules: Rules, cell: Pick<Cell, 'text' | 'value' | 'parts'>): string {
  const shown = (value: InlineValue): string | undefined => quoteValue(rules, value)?.text
  if (cell.value) return shown(cell.value) ?? cell.text
  const parts = cell.parts?.map((part) => (typeof part === 'string' ? part : shown(part)))
  return parts && !parts.includes(undefined) ? parts.join('') : cell.text
}
