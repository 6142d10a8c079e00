import { checkFormula } from '../check/check-formula'
import { parseDecimal, toNumber } from '../../common/exact'
import { Formula } from '../formula'
import { refuse } from '../../syntax/mistake'
import type { LayoutSection, Member, Rules, ShowTarget } from '../model'
import type { Scope } from '../scope'
import { type Expression, type Statement, nameIn } from '../../syntax/ast'
import { tryLine, refuseMisplaced } from './declare-blocks'
import { toLet } from './members'
import type { QuickForm } from '../play-model'
import { targetOfRows } from '../uses'

/** Adds a `sheet` block's sections to the layout. */
export function declareSheet(rules: Rules, sheet: Statement): void {
  let untitled: LayoutSection | undefined
  const fill = (section: LayoutSection, line: Statement, parent: Statement): void =>
    tryLine(rules, line, () => {
      const hidden = line.verb === 'hide'
      if (line.verb !== 'show' && !hidden) refuseMisplaced(line, parent)
      const items = declareShow(rules, rules.root, line, !hidden)
      section.items.push(...items.map((item) => ({ ...item, hidden })))
    })
  const open = (title: string, width: number): LayoutSection => {
    const section = { title, width, items: [] }
    rules.layout.push(section)
    return section
  }
  for (const line of sheet.children) {
    if (line.verb !== 'section') {
      fill((untitled ??= open('', 1)), line, sheet)
      continue
    }
    untitled = undefined
    tryLine(rules, line, () => {
      const section = open(line.subjects.map(nameIn).join(), widthIn(line.clauses.width))
      for (const child of line.children) fill(section, child, line)
    })
  }
}

/** A `quick` block: the answers that a free-form character starts with, and what to ask at once. */
export function declareQuickForm(rules: Rules, { subjects, at, children }: Statement): void {
  const form: QuickForm = { name: subjects.map(nameIn).join(), at, givens: [], items: [] }
  for (const line of children) {
    tryLine(rules, line, () => {
      if (line.verb === 'given') form.givens.push(line)
      else if (line.verb === 'show') form.items.push(...declareShow(rules, rules.root, line, false))
      else refuse('misplaced', 'Only "given" and "show" lines can stand under "quick".', line.at)
    })
  }
  rules.quickForms.push(form)
}

/** Resolves a `show` line, and makes the values that it names visible. */
export function declareShow(
  rules: Rules,
  scope: Scope,
  line: Statement,
  everywhere = true,
): ShowTarget[] {
  return line.subjects.map((subject) => {
    const target = resolveShown(rules, scope, subject) ?? shownFormula(rules, scope, subject)
    if (everywhere && 'kind' in target && target.kind === 'let') target.shown = true
    const rows = 'kind' in target ? target.scope : target
    const { by } = line.clauses
    if (!by || ('kind' in target && target.kind === 'let' && target.value.fault)) return { target }
    if (!rows.parent)
      refuse('misplaced', `Only a table's rows can be grouped "by" a column.`, by.at)
    const formula = new Formula(by, { scope: rows, wanted: 'any', label: by.text })
    checkFormula(rules, formula)
    return { target, by: formula }
  })
}

/** The member, table or list that a name or a dotted path stands for. */
function resolveShown(rules: Rules, scope: Scope, subject: Expression): Member | Scope | undefined {
  const found = findDeclared(rules, scope, subject)
  const written = subject.kind === 'column' ? subject.column : subject
  // A formula that is shown has noted its own names.
  if (found && !('kind' in found)) rules.uses.push({ written, target: targetOfRows(found) })
  else if (found?.scope.member(found.name) === found && found)
    rules.uses.push({ written, target: { kind: 'member', member: found } })
  return found
}

function findDeclared(rules: Rules, scope: Scope, subject: Expression): Member | Scope | undefined {
  const unwrapped = (member: Member | undefined): Member | Scope | undefined =>
    member?.kind === 'list' ? member.entries : member
  if (subject.kind === 'name') {
    const member = scope.withParents().flatMap((outer) => outer.member(subject.text) ?? [])[0]
    return unwrapped(member) ?? extendedScope(rules, subject.text)
  }
  if (subject.kind === 'text') return extendedScope(rules, nameIn(subject))
  if (subject.kind !== 'column') return undefined
  const rows = resolveShown(rules, scope, subject.of)
  if (!rows || 'kind' in rows) return undefined
  const { text, at } = subject.column
  const member = rules.members.find(
    (each) => each.scope.source === rows.source && each === each.scope.member(text),
  )
  const table = rules.tables.named(text)
  const found = unwrapped(member) ?? (table && rows.child(table))
  return found ?? shownFormula(rules, rows, { kind: 'name', text, at })
}

/** A table may be extended only inside a list, as when each form has its own attributes. */
function extendedScope(rules: Rules, name: string): Scope | undefined {
  const table = rules.tables.named(name)
  return table && rules.members.find(({ scope }) => scope.table === table)?.scope
}

/** Anything else is a formula, shown under the last name in it. */
function shownFormula(rules: Rules, scope: Scope, subject: Expression): Member {
  const label = subject.kind === 'column' ? subject.column.text : subject.text
  let shown = toLet(label, scope, subject, 'display')
  checkFormula(rules, shown.value)
  const { node } = shown.value
  if (node?.op === 'row' && node.scope.rating) shown = toLet(label, scope, subject, 'number')
  scope.add(shown, true)
  rules.members.push(shown)
  return shown
}

function widthIn(width: Expression | undefined): number {
  if (!width) return 1
  const number = (part: Expression): number =>
    part.kind === 'number' ? toNumber(parseDecimal(part.text)) : NaN
  const isFraction = width.kind === 'binary' && width.operator === '/'
  const share = isFraction ? number(width.left) / number(width.right) : number(width)
  if (share > 0 && share <= 1) return share
  return refuse('syntax', 'A width is a share of the page, such as 1/3, 1/2 or 1.', width.at)
}
