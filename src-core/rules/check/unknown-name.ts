import { didYouMean, foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import { type Fault, Mistake, refuse } from '../../syntax/mistake'
import { type Rules, report } from '../model'
import type { Written } from '../../syntax/ast'
import { LEADING_NAME, STOP_WORDS, asRulesName } from '../../syntax/name-pattern'
import type { DataTable } from '../tables/data-table'
import type { Formula } from '../formula'

/** Once the rules read a table, the rows that it had to drop are errors. */
export function useTable(rules: Rules, table: DataTable): void {
  for (const fault of table.faults) report(rules, fault)
}

const lostIndexOf = oncePer<Rules, { read: number; faults: Map<string, Fault> }>(() => ({
  read: 0,
  faults: new Map(),
}))

/** A name that a dropped line declared shares that line's fault, so one slip gives one error. */
export function refuseIfLost(rules: Rules, name: string): void {
  const index = lostIndexOf(rules)
  const { read, faults } = index
  for (const { text, fault } of rules.lost.slice(read)) {
    for (const lost of namesDeclaredBy(text)) if (!faults.has(lost)) faults.set(lost, fault)
  }
  index.read = rules.lost.length
  const fault = faults.get(foldName(name))
  if (fault) throw new Mistake(fault)
}

function namesDeclaredBy(line: string): string[] {
  const declared = LEADING_NAME.exec(line.replace(/^\S+\s+/, ''))?.[0]
  return [
    ...(declared ? [foldName(declared)] : []),
    ...(/^rate\s+this\b/.test(line) ? ['rating'] : []),
  ]
}

export function refuseMissingRow(
  table: DataTable,
  key: string,
  remedy: string,
  { at }: Written,
): never {
  const keys = table.rows.map((row) => row.key)
  const message = `"${table.name}" has no row "${key}". ${didYouMean(key, keys, remedy)}`
  return refuse('missing-row', message, at)
}

const MOST_SUGGESTIONS = 100

/** Each suggestion reads every name in the book, so only the first mistakes get one. */
export function suggestible(rules: Rules, names: () => string[]): string[] {
  return rules.diagnostics.length < MOST_SUGGESTIONS ? names() : []
}

export function refuseUnknown({ text, at }: Written, formula: Formula, known: string[]): never {
  const line = formula.expression.text
  if (formula.setting.wanted === 'budget') {
    const remedy = didYouMean(text, known, `Declare it with a line like: budget ${text} = 10`)
    refuse('not-a-budget', `There is a price in "${text}", but no such budget. ${remedy}`, at)
  }
  const remedy =
    keywordRemedy(text, line, known) ??
    hyphenRemedy(text, known) ??
    didYouMean(text, known, 'Declare it with "let", or add it to a table.')
  return refuse('unknown-name', `Nothing is called "${text}". ${remedy}`, at)
}

/** `Cloak and Dagger` is read as two names. */
function keywordRemedy(name: string, line: string, known: string[]): string | undefined {
  const whole = known.find((candidate) => {
    const folded = foldName(candidate)
    const splits = folded.split(' ').some((word) => STOP_WORDS.has(word))
    return splits && folded.includes(foldName(name)) && foldName(line).includes(folded)
  })
  const escaped = whole && asRulesName(whole)
  return escaped && `A keyword inside a name needs a capital: write "${escaped}".`
}

/** `Cost-Discount` is read as one name. */
function hyphenRemedy(name: string, known: string[]): string | undefined {
  const parts = name.split('-')
  const folded = new Set(known.map(foldName))
  const subtracts = parts.length > 1 && parts.every((part) => folded.has(foldName(part)))
  return subtracts ? `To subtract, add spaces: "${parts.join(' - ')}".` : undefined
}
