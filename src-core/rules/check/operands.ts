import type { Node, NodeOf, Local } from './node'

/** The nodes that a node is made from. */
export function operandsOf(node: Node): Node[] {
  switch (node.op) {
    case 'rows':
    case 'row':
      return [node.from]
    case 'member':
    case 'cell':
    case 'position':
    case 'present':
    case 'not':
    case 'score':
    case 'outcome':
      return [node.of]
    case 'lookup':
      return [node.rows, node.key]
    case 'each':
    case 'where':
      return [node.list, node.body]
    case 'list':
    case 'call':
      return node.items
    case 'text':
      return node.parts
    case 'roll':
      return [node.dice]
    case 'if':
      return [node.condition, node.yes, node.no]
    case 'throw':
      return [node.size, ...node.items]
    case 'chance':
      return [node.condition]
    case 'order':
    case 'binary':
      return [node.left, node.right]
    case 'spent':
      return [node.owner]
    case 'paid':
      return [node.owner, ...node.traits.map(({ of }) => of)]
    case 'constant':
    case 'this':
    case 'local':
    case 'dot':
    case 'formula':
    case 'characters':
      return []
  }
}

/** A node and all that it is made from. */
export function nodesIn(node: Node | undefined): Node[] {
  return node ? [node, ...operandsOf(node).flatMap(nodesIn)] : []
}

/** True when its value may differ for the same row: with the item in hand, the dot or the dice. */
export function readsPassingState(node: Node, bound: Local[] = []): boolean {
  if (node.op === 'local') return !bound.includes(node.local)
  if (['dot', 'formula', 'roll', 'throw', 'outcome'].includes(node.op)) return true
  const inner = node.op === 'each' || node.op === 'where' ? [...bound, node.local] : bound
  return operandsOf(node).some((operand) => readsPassingState(operand, inner))
}

export type Throwing = NodeOf<'roll' | 'throw'>

export function throwsIn(node: Node): Throwing[] {
  if (node.op === 'roll' || node.op === 'throw') return [node]
  return node.op === 'chance' ? [] : [...new Set(operandsOf(node).flatMap(throwsIn))]
}
