import type { Node, NodeOf } from './node'
import { operandsOf } from './operands'

const COMPARISONS = ['<', '<=', '>', '>=', 'is']

/**
 * The scores of a throw that a condition reads, by index. A score that is only ever compared with
 * fixed numbers has a ceiling just above them, which keeps the count of outcomes small.
 */
export function scoreCeilings(condition: Node, thrown: NodeOf<'throw'>): Map<number, number> {
  const { scores = [], outcomes = [], compare = [] } = thrown.pool.parts ?? {}
  const ceilings = new Map<number, number>()
  const note = (index: number, ceiling: number): void => {
    ceilings.set(index, Math.max(ceiling, ceilings.get(index) ?? 0))
  }
  const isOfPool = ({ type }: Node): boolean => type.kind === 'roll' && type.pool === thrown.pool
  const mayBeThrown = (node: Node): boolean =>
    isOfPool(node) && (node === thrown || (node.op !== 'throw' && node.op !== 'local'))

  const visit = (node: Node | undefined, ceiling: number): void => {
    if (!node) return
    if (node.op === 'present') return visit(node.of, ceiling)
    if (node.op === 'score' && mayBeThrown(node.of)) note(node.index, ceiling)
    if (node.op === 'outcome' && mayBeThrown(node.of)) visit(node.formula.node, Infinity)
    if (node.op === 'text' && node.parts.some(mayBeThrown)) note(0, Infinity)
    if (node.op === 'order' && [node.left, node.right].some(mayBeThrown)) {
      for (const index of compare) note(index, Infinity)
    }
    if (node.op === 'local') {
      const index = scores.findIndex(({ local }) => local === node.local)
      if (index >= 0) note(index, ceiling)
      visit(outcomes.find(({ local }) => local === node.local)?.value.node, Infinity)
    }
    const operands = operandsOf(node)
    const fixed =
      node.op === 'binary' && COMPARISONS.includes(node.operator)
        ? operands.find(({ op }) => op === 'constant')
        : undefined
    const limit =
      fixed?.op === 'constant' && typeof fixed.value === 'number'
        ? Math.max(0, fixed.value + 1)
        : Infinity
    for (const operand of operands) visit(operand, limit)
  }
  visit(condition, Infinity)
  return ceilings
}
