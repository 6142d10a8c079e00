import { oncePer } from '../common/once'
import type { Node } from './check/node'
import { operandsOf } from './check/operands'
import { isExact } from '../common/exact'
import { Formula } from './formula'
import { payersOf } from './member-index'
import type { Budget, Member, Rules, Track } from './model'

const verdictsOf = oncePer((rules: Rules) =>
  oncePer((member: Budget | Track): boolean => {
    if (member.unit) return member.unit === 'money'
    return member.kind === 'budget' ? isMoneyBudget(rules, member) : isMoneyTrack(rules, member)
  }),
)

/**
 * True for a budget or a track that counts in fractions, where points are whole. Unless its line
 * says which it is, it is money when its amounts are written as decimals, or are read from money.
 */
export function isMoney(rules: Rules, member: Budget | Track): boolean {
  return verdictsOf(rules)(member)
}

/** Only spending on dots is rounded up. Entries may cost fractions, such as half a slot. */
export function keepsFractions(rules: Rules, budget: Budget): boolean {
  const buysNoDots = payersOf(rules, budget).every(({ trait }) => trait.role === 'entry')
  return isMoney(rules, budget) || (buysNoDots && !budget.unit && budget.mode !== 'ledger')
}

/** True for a budget, a track, and whatever is worked out from one that holds money. */
export function isAmount(rules: Rules, source: Member | Node): boolean {
  if ('op' in source) return readsAny([{ node: source }], (node) => readsMoney(rules, node))
  if (source.kind === 'let') return readsAny([source.value], (node) => readsMoney(rules, node))
  return source.kind === 'budget' || source.kind === 'track'
}

function readsMoney(rules: Rules, node: Node): boolean {
  const read = 'budget' in node ? node.budget : node.op === 'member' ? node.member : undefined
  return (read?.kind === 'budget' || read?.kind === 'track') && isMoney(rules, read)
}

function isMoneyBudget(rules: Rules, budget: Budget): boolean {
  const payers = payersOf(rules, budget)
  return readsAny([budget.size, ...payers.map(({ payment }) => payment.price)], isDecimal)
}

function isMoneyTrack(rules: Rules, { minimum, maximum, start }: Track): boolean {
  return readsAny([minimum, maximum, start], (node) => {
    const read = node.op === 'spent' ? node.budget : node.op === 'member' ? node.member : undefined
    return read?.kind === 'budget' ? isMoney(rules, read) : isDecimal(node)
  })
}

function isDecimal(node: Node): boolean {
  const isSo = (value: unknown, text = ''): boolean =>
    isExact(value) && typeof value !== 'number' && /[.,]\d/.test(text)
  if (node.op === 'constant') return isSo(node.value, node.written.text)
  if (node.op !== 'cell') return false
  const rows = node.of.op === 'row' ? [node.of.row] : node.table.rows
  return rows.some(({ index, cells }) => isSo(node.values[index], cells[node.column]?.text))
}

/** Looks through named values and cells, but not into what is rounded or only decides. */
function readsAny(
  formulas: ({ node?: Node } | undefined)[],
  test: (node: Node) => boolean,
): boolean {
  // A Set's iterator also visits the nodes that are added on the way.
  const nodes = new Set(formulas.flatMap((formula) => formula?.node ?? []))
  for (const node of nodes) {
    if (test(node)) return true
    for (const source of sourcesOf(node))
      if (source && source.type.kind !== 'tick') nodes.add(source)
  }
  return false
}

function sourcesOf(node: Node): (Node | undefined)[] {
  if (node.op === 'call' && node.function.name.startsWith('round')) return []
  if (node.op === 'cell')
    return node.values.map((it) => (it instanceof Formula ? it.node : undefined))
  if (node.op === 'member') return node.member.kind === 'let' ? [node.member.value.node] : []
  return operandsOf(node)
}
