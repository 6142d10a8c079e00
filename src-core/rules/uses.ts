import type { Local, Node } from './check/node'
import type { Member, Rules } from './model'
import type { Pool, Procedure } from './play-model'
import type { Scope } from './scope'
import type { Written } from '../syntax/ast'
import type { DataRow, DataTable } from './tables/data-table'

/** What a name in the rules stands for. */
export type NameTarget =
  | { kind: 'member'; member: Member }
  | { kind: 'table'; table: DataTable }
  | { kind: 'row'; table: DataTable; row: DataRow }
  | { kind: 'column'; table: DataTable; column: number }
  | { kind: 'dice'; pool: Pool }
  | { kind: 'action'; procedure: Procedure }
  | { kind: 'variable'; local: Local }

export interface Use {
  written: Written
  target: NameTarget
}

/** Records what a name came to, and passes its node on. */
export function noteUse(rules: Rules, written: Written, node: Node): Node {
  const target = targetOf(node.op === 'each' ? node.body : node, written)
  if (target) rules.uses.push({ written, target })
  return node
}

export function targetOfRows({ table, list }: Scope): NameTarget {
  if (table) return { kind: 'table', table }
  if (list) return { kind: 'member', member: list }
  throw new Error('The character is no table')
}

function targetOf(node: Node, { text }: Written): NameTarget | undefined {
  const { type } = node
  const table = type.kind === 'row' ? type.scope.table : undefined
  if (node.op === 'member') return { kind: 'member', member: node.member }
  if (node.op === 'rows') return targetOfRows(node.scope)
  if (node.op === 'cell') return { kind: 'column', table: node.table, column: node.column }
  if (node.op === 'local' && node.local.name) return { kind: 'variable', local: node.local }
  if (node.op === 'row' && table?.rowNamed(text)) return { kind: 'row', table, row: node.row }
  // The first column of a table gives the row itself.
  if (table?.columnNamed(text) === 0) return { kind: 'column', table, column: 0 }
  const parts =
    (node.op === 'score' || node.op === 'outcome') && node.of.type.kind === 'roll'
      ? node.of.type.pool.parts
      : undefined
  const part =
    node.op === 'score'
      ? parts?.scores[node.index]
      : parts?.outcomes.find(({ value }) => node.op === 'outcome' && value === node.formula)
  return part && { kind: 'variable', local: part.local }
}
