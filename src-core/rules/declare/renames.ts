import { didYouMean, foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import { suggestible } from '../check/unknown-name'
import { refuse } from '../../syntax/mistake'
import { ANY_ROW, type Rules } from '../model'
import { type Expression, type Statement, nameIn } from '../../syntax/ast'

interface RenameLine {
  /** Set when a row is renamed. */
  table?: Expression
  /** Set when a column that the rules add to this table or list is renamed. */
  rows?: Expression
  from: Expression
  to: Expression
}

/** Reads `renamed Table["Old"] to New`, `renamed Table."Old" to New` and `renamed "Old" to New`. */
export function declareRename(rules: Rules, statement: Statement, to?: string): void {
  const line = renameIn(statement)
  if (!line || to === undefined) {
    const message =
      'Write it like: renamed Skills["Old name"] to New name, or renamed "Old name" to New name'
    return refuse('syntax', message, statement.at)
  }
  const from = nameIn(line.from)
  const refuseRetired = (): never => {
    const message = `"${from}" is in use, but this line says that it became "${to}", so old characters would be misread. Choose another name, or remove this line.`
    return refuse('retired-name', message, statement.at)
  }
  const refuseMissing = (names: () => string[]): never => {
    const remedy = didYouMean(to, suggestible(rules, names), 'Give the name that it has now.')
    return refuse('unknown-name', `Nothing is called "${to}". ${remedy}`, line.to.at)
  }

  if (!line.table) {
    const holder = line.rows && nameIn(line.rows)
    const names = namesUnder(rules, holder)
    if (names.has(foldName(from))) refuseRetired()
    if (!names.has(foldName(to))) refuseMissing(() => [...names.values()])
    const path = (name: string): string[] => [
      ...(holder ? [holder, ANY_ROW] : []),
      ...name.split('.'),
    ]
    rules.renames.push({ from: path(from), to: path(to) })
    return
  }
  const [tableName, { at }] = [nameIn(line.table), line.table]
  const table = rules.tables.named(tableName, at)
  if (!table) {
    const remedy = didYouMean(tableName, rules.tables.names(), 'Give its present name.')
    return refuse('unknown-table', `There is no table "${tableName}". ${remedy}`, at)
  }
  if (table.rowNamed(from)?.folded === foldName(from)) refuseRetired()
  const row = table.rowNamed(to) ?? refuseMissing(() => table.rows.map(({ key }) => key))
  table.addFormerName(from, row)
  const path = (name: string): string[] => `${table.name}.${name}`.split('.')
  rules.renames.push({ from: path(from), to: path(row.key) })
}

function renameIn({ subjects: [subject] }: Statement): RenameLine | undefined {
  if (subject?.kind !== 'binary' || subject.operator !== 'to') return undefined
  const { left, right: to } = subject
  const line =
    left.kind === 'lookup'
      ? { table: left.of, from: left.key, to }
      : left.kind === 'column'
        ? { rows: left.of, from: { kind: 'name' as const, ...left.column }, to }
        : { from: left, to }
  const isName = ({ kind }: Expression): boolean => kind === 'name' || kind === 'text'
  return isName(line.from) && isName(to) ? line : undefined
}

/** The name that each `renamed` line leads to in the end, since it may be changed again below. */
export function lastNamesIn(statements: Statement[]): Map<Statement, string> {
  const lastNames = new Map<Statement, string>()
  const below = new Map<string, string>()
  for (const statement of statements.toReversed()) {
    const line = statement.verb === 'renamed' && renameIn(statement)
    if (!line) continue
    const keyOf = (name: Expression): string =>
      `${foldName((line.table ?? line.rows)?.text ?? '')}\n${foldName(nameIn(name))}`
    const last = below.get(keyOf(line.to)) ?? nameIn(line.to)
    below.set(keyOf(line.from), last)
    lastNames.set(statement, last)
  }
  return lastNames
}

const knownNames = oncePer<Rules, Map<string | undefined, Map<string, string>>>(() => new Map())

/** The members of one table or list, or else every member and holder, by their folded names. */
function namesUnder(rules: Rules, holder: string | undefined): Map<string, string> {
  const byHolder = knownNames(rules)
  const folded = holder && foldName(holder)
  const names =
    byHolder.get(folded) ??
    new Map(
      rules.members
        .filter(({ scope }) => scope.folded === (folded ?? scope.folded))
        .flatMap(({ name, scope }) => (holder ? name : [name, scope.name]))
        .map((name) => [foldName(name), name]),
    )
  byHolder.set(folded, names)
  return names
}
