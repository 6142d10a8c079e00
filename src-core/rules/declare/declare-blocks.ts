import type { RulePosition } from '../../common/diagnostic'
import { didYouMean, foldName } from '../../common/names'
import { refuseIfLost, useTable } from '../check/unknown-name'
import { type Fault, attempt, refuse } from '../../syntax/mistake'
import { type Member, type Rules, report } from '../model'
import { Scope } from '../scope'
import { type Expression, type Statement, type Verb, nameIn } from '../../syntax/ast'
import { entryMembers, toMember, toPayment } from './members'
import { targetOfRows } from '../uses'

/** Lines that are read once every name is declared, with the scope that each stands in. */
export interface LaterLine {
  statement: Statement
  scope: Scope
}

const MOST_ROWS = 100_000
const LATER: Verb[] = ['show', 'sheet', 'example', 'renamed', 'quick', 'dice', 'action', 'on']
const DECLARING: Verb[] = [
  'let',
  'list',
  'choose',
  'ruling',
  'deal',
  'roll',
  'budget',
  'rate',
  'track',
  'require',
  'advise',
  'for each of',
]
const HOMES: Partial<Record<Verb, string>> = {
  'pay with': '"rate" or "list"',
  section: '"sheet"',
  hide: '"sheet"',
  given: '"example"',
  'given character': '"example"',
  'given dice': '"example"',
  'expect said': '"example"',
  faces: '"dice"',
  score: '"dice"',
  compare: '"dice"',
  expect: '"example"',
  'expect problem': '"example"',
}

/** Declares outer scopes before inner ones, so that the lines may come in any order. */
export function declareBlocks(
  rules: Rules,
  statements: Statement[],
  proseValues: Map<string, Expression>,
): LaterLine[] {
  const later: LaterLine[] = []
  // A Map's iterator also visits the scopes that are added on the way.
  const blocks = new Map([[rules.root, statements]])
  const addTo = (scope: Scope, lines: Statement[]): void => {
    blocks.set(scope, [...(blocks.get(scope) ?? []), ...lines])
  }
  for (const [scope, lines] of blocks) {
    for (const statement of lines.filter(({ verb }) => verb !== 'for each of')) {
      orLose(rules, statement, () => {
        if (LATER.includes(statement.verb)) return void later.push({ statement, scope })
        const member = declareLine(rules, scope, statement, proseValues)
        if (member?.kind === 'list') addTo(member.entries, statement.children)
      })
    }
    for (const statement of lines.filter(({ verb }) => verb === 'for each of')) {
      orLose(rules, statement, () => addTo(extended(rules, scope, statement), statement.children))
    }
  }
  return later
}

/** Does the work for a line, or else reports its mistake and drops it with its children. */
export function orLose(rules: Rules, statement: Statement, work: () => void): void {
  const lose = ({ text, children }: Statement, fault: Fault): void => {
    rules.lost.push({ text, fault, outermost: statement.text })
    for (const child of children) lose(child, fault)
  }
  attempt(work, (fault) => {
    report(rules, fault)
    lose(statement, fault)
  })
}

export function refuseMisplaced({ verb, at }: Statement, parent?: Statement): never {
  const home =
    HOMES[verb] ??
    (DECLARING.includes(verb) || LATER.includes(verb) ? undefined : '"action" or "on"')
  const message = home
    ? `Indent this "${verb}" line under a ${home} line.`
    : parent
      ? `"${verb}" cannot stand under "${parent.verb}". Indent it less.`
      : `"${verb}" cannot stand inside a block. Start it at the margin.`
  return refuse('misplaced', message, at)
}

export function refuseDuplicate(name: string, first: RulePosition, at: RulePosition): never {
  const message = `"${name}" is already declared at ${first.file}:${first.line}. Rename or remove one.`
  return refuse('duplicate-name', message, at)
}

export function addMember(rules: Rules, member: Member): void {
  const { scope, name, at } = member
  // A check has a name only for waivers, so it may share that of its subject.
  const isCheck = member.kind === 'check'
  const twin = scope.namesake(member, isCheck)
  if (twin) refuseDuplicate(name, twin.at, at)
  const isNumber = scope.list && member.folded === 'number'
  if (!isCheck && (isNumber || scope.table?.columnNamed(name) !== undefined)) {
    refuse('duplicate-name', `"${scope.name}" already has a column "${name}". Rename one.`, at)
  }
  scope.add(member, isCheck)
  rules.members.push(member)
}

function declareLine(
  rules: Rules,
  scope: Scope,
  statement: Statement,
  proseValues: Map<string, Expression>,
): Member | undefined {
  if (statement.verb === 'pay with' && scope.list && !scope.outer) {
    const { price } = entryMembers(scope, scope.list)
    const declared = scope.members.find((each) => each.kind === 'trait' && each.role === 'entry')
    if (!declared) addMember(rules, price)
    const trait = declared?.kind === 'trait' ? declared : price
    trait.payments.push(toPayment(statement, trait))
    return undefined
  }
  if (!DECLARING.includes(statement.verb)) refuseMisplaced(statement)

  const member = toMember(statement, scope, proseValues)
  addMember(rules, member)
  if (member.kind === 'list') {
    addMember(rules, entryMembers(member.entries, member).name)
    return member
  }
  for (const child of statement.children) {
    orLose(rules, child, () => {
      if (member.kind !== 'trait' || child.verb !== 'pay with') refuseMisplaced(child, statement)
      member.payments.push(toPayment(child, member))
      for (const stray of child.children) orLose(rules, stray, () => refuseMisplaced(stray, child))
    })
  }
  return member
}

function extended(rules: Rules, scope: Scope, { subjects: [subject], at }: Statement): Scope {
  if (subject?.kind !== 'name' && subject?.kind !== 'text') {
    return refuse(
      'syntax',
      'Outside an action, "for each of" takes the name of a table or a list.',
      at,
    )
  }
  const name = { text: nameIn(subject), at: subject.at }
  const lists = scope
    .withParents()
    .flatMap((outer) => outer.withOuters())
    .flatMap(({ members }) => members.filter((member) => member.kind === 'list'))
  const list = lists.find(({ folded }) => folded === foldName(name.text))
  const table = list ? undefined : rules.tables.named(name.text, name.at)
  const source = list ?? table
  if (!source) {
    refuseIfLost(rules, name.text)
    const names = [...lists.map((each) => each.name), ...rules.tables.names()]
    const remedy = didYouMean(name.text, names, `Put the line "Table: ${name.text}" above it.`)
    return refuse('unknown-table', `There is no table or list "${name.text}". ${remedy}`, name.at)
  }
  if (table) {
    const rows = scope
      .withParents()
      .reduce((count, each) => count * (each.table?.rows.length ?? 1), 1)
    if (rows * table.rows.length > MOST_ROWS) {
      refuse('too-large', `These blocks make more than ${MOST_ROWS} rows. Nest fewer.`, at)
    }
    rules.tables.markExtended(table)
    useTable(rules, table)
  }
  const rows = scope.children.get(source) ?? new Scope(scope, source)
  rules.uses.push({ written: name, target: targetOfRows(rows) })
  return rows
}
