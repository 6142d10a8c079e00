import type { Element, ElementContent } from 'hast'
import type { Table } from '../../book/model'
import { answerField } from '../../character/fields/leaf-fields'
import { newCharacter } from '../../engine/new-character'
import { cellText } from '../../character/quote'
import type { Formula } from '../../rules/formula'
import type { Budget, Choice, Member, Rules, Trait } from '../../rules/model'
import { isSecret } from '../../rules/play-state'
import { Evaluation } from '../../engine/evaluation'
import { withAnEntryInEachList } from './blank-sheet'
import { styled, tag } from './excerpts'
import { Wording } from './wording'
import type { ProsePages } from './model'
import { bookLine } from './printout'

const MOST_TICKED_OPTIONS = 12

/** Each step of creation with its budgets, caps and prices, then the tables that those name. */
export function worksheetOf(rules: Rules): ProsePages {
  const character = withAnEntryInEachList(rules, newCharacter(rules))
  const evaluation = new Evaluation(rules, character)
  const wording = new Wording(rules, character)
  const say = (formula: Formula): string => wording.of(formula)
  const condition = ({ when }: { when?: Formula }): string => (when && wording.onlyIf(when)) ?? ''

  function question(choice: Choice): Element {
    const [place] = evaluation.placesOf(choice.scope)
    const options = place ? answerField(place, choice).options.map(({ label }) => label) : []
    const labels = choice.input === 'tick' ? ['yes', 'no'] : options
    const isShort = labels.length > 0 && labels.length <= MOST_TICKED_OPTIONS
    const from =
      isShort || typeof choice.input === 'string' ? '' : `from ${wording.spelled(choice.input)}`
    if (choice.scope !== rules.root || !isShort) {
      const line = choice.scope === rules.root ? [styled('blank', tag('span'))] : []
      return item(choice, isShort ? labels.join(', ') : from, ...line)
    }
    return item(choice, ...labels.map((label) => styled('option', tag('span', label))))
  }

  function budget(member: Budget): Element[] {
    const size = member.size
      ? `${member.mode === 'must' ? 'spend' : 'up to'} ${say(member.size)}`
      : ''
    const tally = ['Have', 'Spent', 'Left'].flatMap((word) => [word, styled('blank', tag('span'))])
    const owners = member.scope.table
      ? evaluation.placesOf(member.scope).map(({ label }) => `${label}: `)
      : ['']
    return [
      item(member, size),
      ...owners.map((owner) => styled('tally', tag('p', owner, ...tally))),
    ]
  }

  function trait(member: Trait): Element[] {
    const { start, cap, role } = member
    const range = [
      start && `starts at ${say(start)}`,
      cap && role !== 'entry' && `at most ${say(cap)}`,
    ]
    const payments = member.payments
      .filter((payment) => payment.budget.budget?.mode !== 'ledger')
      .map((payment) => {
        const price = `${role === 'entry' ? 'each' : 'a dot'} costs ${payment.price ? say(payment.price) : 1}`
        const limit = payment.cap ? `; up to ${say(payment.cap)}` : ''
        const source = tag('em', wording.spelled(payment.budget))
        const isFree = payment.budget.budget === rules.nothing
        return isFree
          ? tag('li', 'free')
          : tag('li', source, `: ${price}${limit}${condition(payment)}`)
      })
    return [item(member, range.filter(Boolean).join('; ')), tag('ul', ...payments)]
  }

  function item(member: Member, ...rest: (ElementContent | string)[]): Element {
    const isRow = member.kind === 'trait' && member.role !== 'named'
    const owner = member.scope === rules.root || isRow ? '' : ` (each of ${member.scope.name})`
    const name = tag('strong', isRow ? member.scope.name : member.name)
    return styled(
      'item',
      tag('p', name, owner + condition(member), rest.some(Boolean) ? ': ' : '', ...rest),
    )
  }

  function linesFor(member: Member): Element[] {
    if (isSecret(member) || member.scope.inPlay) return []
    if (member.when && wording.isNever(member.when)) return []
    switch (member.kind) {
      case 'choice':
        return member.verb === 'ruling' || member.namesEntry || member.inPlay
          ? []
          : [question(member)]
      case 'roll':
        return [item(member, `roll ${wording.spelled(member.value)}`, styled('blank', tag('span')))]
      case 'budget':
        return member.mode === 'ledger' ? [] : budget(member)
      case 'trait':
        return trait(member)
      case 'check':
        if (member.verb === 'advise' || say(member.condition) === 'yes') return []
        return [item(member, styled('option', tag('span', say(member.condition))))]
      case 'let':
      case 'track':
      case 'list':
        return []
    }
  }

  const steps = rules.book.sections.flatMap(({ id, title }) => {
    const content = rules.members.filter(({ at }) => at.sectionId === id).flatMap(linesFor)
    return content.length > 0 ? { title, content: [...content, ...wording.takeDefinitions()] } : []
  })
  const tables = [...wording.columns].map(([table, columns]) => lookUpTable(rules, table, columns))
  return {
    title: 'Creation worksheet',
    subtitle: 'Work through the steps in order, and mark the results on the sheet that follows.',
    footer: ['Creation worksheet', ...bookLine(rules.book.info)],
    passages: [...steps, ...(tables.length > 0 ? [{ title: 'Tables', content: tables }] : [])],
  }
}

function lookUpTable(rules: Rules, table: Table, used: Set<number>): Element {
  const kept = <Item>(items: Item[]): Item[] =>
    items.filter((_, column) => column === 0 || used.has(column))
  const head = tag('tr', ...kept(table.columns).map((column) => tag('th', column)))
  const rows = table.rows.map((cells) =>
    tag('tr', ...kept(cells).map((cell) => tag('td', cellText(rules, cell)))),
  )
  return tag('table', tag('caption', table.name), tag('thead', head), tag('tbody', ...rows))
}
