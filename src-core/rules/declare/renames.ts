import { didYouMean, foldName } from '../../names'
import { refuse } from '../mistake'
import { ANY_ROW, type Rules } from '../model'
import { type Expression, type Statement, nameIn } from '../syntax/ast'

interface RenameLine {
  /** Set when a row is renamed. */
  table?: Expression
  /** Set when a column that the rules add to this table or list is renamed. */
  rows?: Expression
  from: Expression
  to: Expression
}

/** Reads `renamed Table["Old"] to New`, `renamed Table."Old" to New` and `renamed "Old" to New`. `later` are the lines below it. */
export function declareRename(rules: Rules, statement: Statement, later: Statement[]): void {
  const line = renameIn(statement)
  if (!line) {
    const message =
      'Write it like: renamed Skills["Old name"] to New name, or renamed "Old name" to New name'
    return refuse('syntax', message, statement.at)
  }
  const from = nameIn(line.from)
  // A name may have been changed again since.
  const to = later
    .flatMap((each) => renameIn(each) ?? [])
    .filter(
      ({ table, rows }) =>
        foldName((table ?? rows)?.text ?? '') === foldName((line.table ?? line.rows)?.text ?? ''),
    )
    .reduce(
      (name, next) => (isSameName(name, nameIn(next.from)) ? nameIn(next.to) : name),
      nameIn(line.to),
    )
  const refuseRetired = (): never => {
    const message = `"${from}" is in use, but this line says that it became "${to}", so old characters would be misread. Choose another name, or remove this line.`
    return refuse('retired-name', message, statement.at)
  }
  const refuseMissing = (names: string[]): never => {
    const remedy = didYouMean(to, names, 'Give the name that it has now.')
    return refuse('unknown-name', `Nothing is called "${to}". ${remedy}`, line.to.at)
  }

  if (!line.table) {
    const holder = line.rows?.text
    const members = rules.members.filter(({ scope }) =>
      isSameName(scope.name, holder ?? scope.name),
    )
    const names = members.flatMap(({ name, scope }) => (holder ? name : [name, scope.name]))
    if (names.some((name) => isSameName(name, from))) refuseRetired()
    if (!names.some((name) => isSameName(name, to))) refuseMissing(names)
    const path = (name: string): string[] => [
      ...(holder ? [holder, ANY_ROW] : []),
      ...name.split('.'),
    ]
    rules.renames.push({ from: path(from), to: path(to) })
    return
  }
  const table = rules.tables.named(line.table.text, line.table.at)
  if (!table) {
    const remedy = didYouMean(line.table.text, rules.tables.names(), 'Give its present name.')
    return refuse(
      'unknown-table',
      `There is no table "${line.table.text}". ${remedy}`,
      line.table.at,
    )
  }
  if (table.rows.some(({ key }) => isSameName(key, from))) refuseRetired()
  const row = table.rowNamed(to) ?? refuseMissing(table.rows.map(({ key }) => key))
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

function isSameName(a: string, b: string): boolean {
  return foldName(a) === foldName(b)
}
