import { oncePer } from '../../common/once'
import type { Member, Rules, ShowTarget } from '../../rules/model'
import { isSecret } from '../../rules/play-state'
import type { Evaluation } from '../../engine/evaluation'
import type { SheetSection } from '../sheet'
import { type Selection, arrangeFields, isPartOfEntry } from './arrange-fields'

type Plan = Omit<SheetSection, 'fields'> & { selection: Selection }

const plansOf = oncePer(planSections)

export function sheetSections({ rules, root }: Evaluation): SheetSection[] {
  return plansOf(rules)
    .map(({ title, width, selection }) => ({
      title,
      width,
      fields: arrangeFields(root, selection),
    }))
    .filter(({ fields }) => fields.length > 0)
}

/** The `sheet` block's sections, then what it leaves out, under the headings that declare it. */
function planSections(rules: Rules): Plan[] {
  const items = rules.layout.flatMap((section) => section.items)
  const printable = rules.members.filter((member) => !isSecret(member) && isPrinted(rules, member))
  const claims = new Map(printable.map((member) => [member, showLineFor(items, member)]))
  const membersOf = (item: ShowTarget): Member[] => {
    const { target, hidden } = item
    if (hidden) return []
    if ('kind' in target) return target.kind === 'budget' ? [] : [target]
    return printable.filter((member) => claims.get(member) === item)
  }
  const plan = (title: string, width: number, members: Member[], shown: ShowTarget[]): Plan => {
    const groupings = new Map(
      shown.flatMap(({ by }) => (by ? [[by.setting.scope.source, by]] : [])),
    )
    return {
      title,
      width,
      selection: { members: [...new Set(members)], groupings, showsUndecided: true },
    }
  }

  const leftOut = printable.filter((member) => !claims.get(member))
  const headings = new Set(leftOut.map(({ at }) => at.sectionId))
  return [
    ...rules.layout.map((each) =>
      plan(each.title, each.width, each.items.flatMap(membersOf), each.items),
    ),
    ...rules.book.sections
      .filter(({ id }) => headings.has(id))
      .map(({ id, title }) =>
        plan(
          withoutStepNumber(title),
          1,
          leftOut.filter(({ at }) => at.sectionId === id),
          [],
        ),
      ),
  ]
}

/** The line that names the member itself, or else the innermost table or list that holds it. */
function showLineFor(items: ShowTarget[], member: Member): ShowTarget | undefined {
  const home = member.kind === 'list' ? member.entries : member.scope
  const holders = home
    .withParents()
    .flatMap(
      ({ source }) =>
        items.find(({ target }) => !('kind' in target) && target.source === source) ?? [],
    )
  return items.find(({ target }) => target === member) ?? holders[0]
}

function isPrinted(rules: Rules, member: Member): boolean {
  switch (member.kind) {
    case 'let':
      return member.shown && !onlySetsUp(rules, member)
    case 'roll':
      return !onlySetsUp(rules, member)
    case 'choice':
      if (member.verb === 'deal') return !onlySetsUp(rules, member)
      return member.verb === 'choose' && !member.namesEntry
    case 'budget':
    case 'check':
      return false
    case 'trait':
    case 'track':
    case 'list':
      return !isPartOfEntry(member)
  }
}

/** True for a value that only feeds creation or checks its spending. It is not printed. */
function onlySetsUp({ members }: Rules, member: Member): boolean {
  return members.some((other) => {
    if (member.kind === 'let') {
      const reads = other.kind === 'check' ? other.condition.reads : undefined
      return reads?.named.has(member) && reads.budgets.size > 0
    }
    if (other.kind === 'trait') return other.start?.reads.named.has(member)
    return other.kind === 'budget' && other.size?.reads.named.has(member)
  })
}

function withoutStepNumber(title: string): string {
  return title.replace(/^(?:\p{L}+ )?\d+\s*[.:)]\s+/u, '')
}
