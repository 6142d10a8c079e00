import { diagnostic } from '../../common/diagnostic'
import { type Exact, parseDecimal } from '../../common/exact'
import { refuse } from '../../syntax/mistake'
import { type Rules, report } from '../model'
import type { Statement, Written } from '../../syntax/ast'
import { passageAt } from '../../syntax/source-line'
import { splitNumbersIn } from '../../syntax/split-numbers'
import { numberIn } from '../tables/cell-number'
import { isSame } from '../values/value'

/** A formula's number, which has a decimal point in any language. One that its book reads otherwise is refused. */
export function writtenNumber({ tables }: Rules, { text, at }: Written): Exact {
  const number = parseDecimal(text)
  if (!/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return number
  const asInCell = numberIn(text, { style: tables.conventions.styleIn(at.file) })
  if (isSame(asInCell ?? null, number)) return number
  const short = text.endsWith('0') ? text.replace(/\.?0+$/, '') : `${text}0`
  const message = `In a formula a point starts a fraction, so "${text}" does not count thousands. Write ${text.replace('.', '')}, or else ${short}.`
  return refuse('ambiguous-number', message, at)
}

/** Warns of `max(1,500)`, which may be right. The parser has refused those that cannot be. */
export function questionSplitNumbers(rules: Rules, lines: (Written | Statement)[]): void {
  for (const line of lines) {
    const style = rules.tables.conventions.styleIn(line.at.file)
    const mayBeDecimal = style === 'comma' || style === 'undecided'
    for (const { offset, advice } of splitNumbersIn(line.text, mayBeDecimal)) {
      const at = passageAt({ ...line, margin: 1 }, offset)
      report(rules, diagnostic('warning', 'ambiguous-number', advice, at))
    }
    if ('children' in line) questionSplitNumbers(rules, line.children)
  }
}
