import { type Diagnostic, diagnostic } from '../common/diagnostic'
import { foldName } from '../common/names'
import { type Local, type Node, type NodeOf, scopeOf } from '../rules/check/node'
import { nodesIn } from '../rules/check/operands'
import { allFormulas, scopeOffered } from '../rules/formula'
import type { Rules } from '../rules/model'
import { allSteps, formulasOfStep } from '../rules/actions/step-parts'
import type { DataRow } from '../rules/tables/data-table'

/** Rows that `first(Table where Column is Answer)` never gives, because another always fits as well. */
export function unreachableRows({ members, procedures }: Rules): Diagnostic[] {
  const steps = procedures.flatMap((procedure) => allSteps(procedure.steps))
  // A row that a player can pick is within reach, whatever a search of its table finds.
  const offered = new Set(
    [...members, ...steps].map((each) => ('input' in each ? scopeOffered(each)?.table : undefined)),
  )
  return [...members.flatMap(allFormulas), ...steps.flatMap(formulasOfStep)]
    .flatMap(({ node }) => nodesIn(node))
    .flatMap((node) => {
      if (node.op !== 'call' || !['first', 'last'].includes(node.function.name)) return []
      const [found] = node.items
      const search = found?.op === 'each' ? found.list : found
      if (search?.op !== 'where' || offered.has(scopeOf(search.type)?.table)) return []
      return shadowedRows(search, node)
    })
}

function shadowedRows(search: NodeOf<'each' | 'where'>, call: NodeOf<'call'>): Diagnostic[] {
  const { list, local, body } = search
  const table = list.op === 'rows' ? list.scope.table : undefined
  const nodes = nodesIn(body)
  const cells = nodes.filter((node) => isCellOf(node, local))
  const readsOnlyCells = cells.length === nodes.filter((node) => isLocal(node, local)).length
  if (!table || !readsOnlyCells || !nodes.some((node) => isKeyTest(node, local))) return []

  const columns = [...new Set(cells.map(({ column }) => column))]
  const headings = new Intl.ListFormat('en').format(
    columns.map((at) => table.source.columns[at] ?? ''),
  )
  const { file, line } = call.written.at
  const winners = new Map<string, DataRow>()
  return (call.function.name === 'first' ? table.rows : table.rows.toReversed()).flatMap((row) => {
    // An empty cell equals nothing, so its row is left out on purpose.
    if (cells.some(({ values }) => isEmpty(values[row.index]))) return []
    const key = columns.map((column) => foldName(row.cells[column]?.text ?? '')).join('\n')
    const winner = winners.get(key) ?? row
    winners.set(key, winner)
    if (winner === row) return []
    const message = `"${row.key}" can never be reached. It has the same ${headings} as "${winner.key}", which the rule at ${file}:${line} always finds instead. Change one of the rows, or let the player choose between them.`
    return diagnostic('warning', 'unreachable-row', message, row.cells[0] ?? table.source)
  })
}

/** `Column is Answer`, as against a test that is the same for every character. */
function isKeyTest(node: Node, local: Local): boolean {
  if (node.op !== 'binary' || node.operator !== 'is') return false
  const others = [node.left, node.right].filter(
    (side) => !nodesIn(side).some((part) => isCellOf(part, local)),
  )
  return others.length === 1 && others.every(({ op }) => op !== 'constant' && op !== 'row')
}

function isCellOf(node: Node, local: Local): node is NodeOf<'cell'> {
  return node.op === 'cell' && isLocal(node.of, local)
}

function isLocal(node: Node, local: Local): boolean {
  return node.op === 'local' && node.local === local
}

function isEmpty(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.length === 0)
}
