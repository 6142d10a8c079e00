import type { RulePosition } from '../../common/diagnostic'
import { didYouMean, findNamed } from '../../common/names'
import { refuseIfLost, useTable } from '../check/unknown-name'
import { type Fault, attempt, refuse } from '../../syntax/mistake'
import { type List, type Member, type Rules, report } from '../model'
import { Scope } from '../scope'
import { type Expression, type Statement, nameIn } from '../../syntax/ast'
import { type Block, STATEMENTS, type VerbUnder, standsUnder } from '../../syntax/statements'
import { entryMembers, toMember, toPayment } from './members'
import { targetOfRows } from '../uses'

/** Lines that are read once every name is declared, with the scope that each stands in. */
export interface LaterLine {
  verb: 'show' | Exclude<VerbUnder<'margin'>, VerbUnder<'rows'>>
  statement: Statement
  scope: Scope
}

const MOST_ROWS = 100_000
const BLOCK_OPENERS: Partial<Record<Block, string>> = {
  rate: '"rate" or "list"',
  action: '"action" or "on"',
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
    for (const statement of lines) {
      const { verb } = statement
      if (verb === 'for each of') continue
      tryLine(rules, statement, () => {
        if (verb === 'pay with' && scope.list && !scope.outer) {
          addEntryPayment(rules, scope, scope.list, statement)
        } else if (verb !== 'show' && standsUnder(verb, 'rows')) {
          const member = toMember(verb, statement, scope, proseValues)
          declareMember(rules, member, statement)
          if (member.kind === 'list') addTo(member.entries, statement.children)
        } else if (standsUnder(verb, 'margin')) later.push({ verb, statement, scope })
        else refuseMisplaced(statement)
      })
    }
    for (const statement of lines.filter(({ verb }) => verb === 'for each of')) {
      tryLine(rules, statement, () =>
        addTo(extendedScope(rules, scope, statement), statement.children),
      )
    }
  }
  return later
}

/** Does the work for a line, or else reports its mistake and drops it with its children. */
export function tryLine(rules: Rules, statement: Statement, work: () => void): void {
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
  const [home = 'margin'] = STATEMENTS[verb].under
  const message =
    home !== 'margin'
      ? `Indent this "${verb}" line under a ${BLOCK_OPENERS[home] ?? `"${home}"`} line.`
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
  const column = scope.table?.columnNamed(name)
  if (!isCheck && (isNumber || (column !== undefined && !scope.table?.isInferred(column)))) {
    refuse('duplicate-name', `"${scope.name}" already has a column "${name}". Rename one.`, at)
  }
  scope.add(member, isCheck)
  rules.members.push(member)
}

/** The first `pay with` line under a list gives its entries the trait that buys them. */
function addEntryPayment(rules: Rules, scope: Scope, list: List, statement: Statement): void {
  const { price } = entryMembers(scope, list)
  const declared = scope.members.find((each) => each.kind === 'trait' && each.role === 'entry')
  if (!declared) addMember(rules, price)
  const trait = declared?.kind === 'trait' ? declared : price
  trait.payments.push(toPayment(statement, trait))
}

function declareMember(rules: Rules, member: Member, statement: Statement): void {
  addMember(rules, member)
  if (member.kind === 'list') return addMember(rules, entryMembers(member.entries, member).name)
  for (const child of statement.children) {
    tryLine(rules, child, () => {
      if (member.kind !== 'trait' || child.verb !== 'pay with') refuseMisplaced(child, statement)
      member.payments.push(toPayment(child, member))
      for (const stray of child.children) tryLine(rules, stray, () => refuseMisplaced(stray, child))
    })
  }
}

function extendedScope(rules: Rules, scope: Scope, { subjects: [subject], at }: Statement): Scope {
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
  const list = findNamed(lists, name.text)
  const table = list ? undefined : rules.tables.named(name.text, name.at)
  const source = list ?? table
  if (!source) {
    refuseIfLost(rules, name.text)
    const names = [...lists, ...rules.tables.names()]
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
