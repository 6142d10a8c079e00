import { foldName } from '../common/names'
import type { Member, Rules } from '../rules/model'
import { isSecret } from '../rules/play-state'
import { Evaluation } from '../engine/evaluation'
import { numberOf } from '../engine/member-value'
import type { RowInstance } from '../engine/row-instance'
import { Unknown, type Value, formatValue } from '../rules/values/value'
import { followRenames, renamedPath } from './follow-renames'
import type { Character } from '../engine/character'
import { slotsOf } from './paths'
import type { RulePosition } from '../common/diagnostic'
import { showValue, withMarksOf } from '../rules/show-value'
import { numberStyleOf } from '../rules/tables/number-style'

/** One thing that a character has or is worth, in words. */
export interface Fact {
  path: string
  label: string
  /** What is compared and saved, the same whatever the book's way of writing numbers. */
  text: string
  /** What a reader sees, where that differs. */
  shown?: string
  /** `ruled` comes from the rules, `chosen` from the player, and `state` from play. */
  source: 'ruled' | 'chosen' | 'state'
  passage?: RulePosition
}

export interface CharacterDifference {
  path: string
  label: string
  /** Absent where the thing was not there. */
  before?: string
  after?: string
  passage?: RulePosition
}

/** Everything about a character that a player would see change. Unrated traits are left out. */
export function factsOf(rules: Rules, character: Character): Fact[] {
  const evaluation = new Evaluation(rules, followRenames(rules, character))
  return slotsOf(evaluation, 'choice', 'roll', 'trait', 'let', 'budget', 'track').flatMap(
    ({ place, member }) => {
      if (isSecret(member)) return []
      const fact = (source: Fact['source'], value: Value, suffix = '', named = suffix): Fact[] => {
        const text = formatValue(value)
        if (text === '') return []
        const [path, label] = [place.pathOf(member) + suffix, fullLabel(place, member) + named]
        const shown =
          member.kind === 'trait'
            ? withMarksOf(numberStyleOf(rules.book), text)
            : showValue(rules, value, member)
        return [{ path, label, text, shown, source, passage: member.at }]
      }
      const value = place.read(member)
      switch (member.kind) {
        case 'trait':
          return fact('ruled', ratingText(place, member))
        case 'track':
          return [
            ...fact('ruled', numberOf(place, member.maximum, null), '', ' maximum'),
            ...fact('state', value, ' now'),
          ]
        case 'let':
          return member.shown ? fact(member.value.reads.track ? 'state' : 'ruled', value) : []
        case 'budget':
          return fact(member.mode === 'ledger' ? 'state' : 'ruled', value)
        case 'roll':
          return fact('chosen', value)
        case 'choice':
          return fact(
            member.inPlay ? 'state' : member.verb === 'ruling' ? 'ruled' : 'chosen',
            value,
          )
      }
    },
  )
}

/** What differs between two characters, or for one character under two versions of the rules. */
export function differences(before: Fact[], after: Fact[]): CharacterDifference[] {
  const byPath = (facts: Fact[]): Map<string, Fact> =>
    new Map(facts.map((fact) => [foldName(fact.path), fact]))
  const [old, now] = [byPath(before), byPath(after)]
  return [...new Map([...old, ...now])].flatMap(([key, { path, label, passage }]) => {
    const [was, is] = [old.get(key), now.get(key)]
    const [before, after] = [was, is].map((fact) => fact?.shown ?? fact?.text)
    return was?.text === is?.text ? [] : [{ path, label, before, after, passage }]
  })
}

/** The character as she should be saved: under today's names, with a note of what the rules give. */
export function withLastSeen(rules: Rules, character: Character): Character {
  // Values that a broken rule hides will come back, so the old note is kept.
  if (rules.diagnostics.some(({ severity }) => severity === 'error')) return character
  const ruled = factsOf(rules, character).filter(({ source }) => source === 'ruled')
  const { id, version } = rules.book.info
  const book = id === character.book.id && version ? { id, version } : character.book
  return {
    ...followRenames(rules, character),
    book,
    lastSeen: Object.fromEntries(ruled.map(({ path, text }) => [path, text])),
  }
}

/** One line for each way in which the rules have changed for a character since she was saved. */
export function noticesFor(
  rules: Rules,
  character: Character,
): { message: string; passage?: RulePosition }[] {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1)
  const renamed = new Map<string, string>()
  const seen = Object.fromEntries(
    Object.entries(character.lastSeen).map(([path, text]) => {
      const moved = renamedPath(rules, path)
      if (nameOf(moved) !== nameOf(path)) renamed.set(nameOf(path), nameOf(moved))
      return [moved, text]
    }),
  )
  if (Object.keys(seen).length === 0) return []

  const before = Object.entries(seen).map(([path, text]): Fact => ({
    path,
    label: nameOf(path),
    text,
    shown: withMarksOf(numberStyleOf(rules.book), text),
    source: 'ruled',
  }))
  const now = factsOf(rules, character).filter(({ source }) => source === 'ruled')
  const isBroken = rules.diagnostics.some(({ severity }) => severity === 'error')
  const changes = differences(before, now).filter(({ after }) => !(isBroken && after === undefined))
  return [
    ...[...renamed].map(([from, to]) => ({ message: `${from} is now called ${to}.` })),
    ...changes.map(({ label, before: was, after: is, passage }) => ({
      passage,
      message:
        is === undefined
          ? `${label} was ${was}, and the rules no longer give it.`
          : was === undefined
            ? `${label} is new: ${is}.`
            : `${label} was ${was}, and is now ${is}.`,
    })),
  ]
}

/** With the entry that it belongs to, where a character has several that hold the same rows. */
export function fullLabel(place: RowInstance, member: Member): string {
  const holder = place.parent
  const isOneOfMany = holder?.scope.list && holder.rowsOf(holder.scope).length > 1
  return (isOneOfMany ? `${holder.label}: ` : '') + place.labelOf(member)
}

function ratingText(place: RowInstance, trait: Member & { kind: 'trait' }): string {
  const rating = place.read(trait)
  if (rating === 0 || rating === null || rating instanceof Unknown) return ''
  const traitDots = place.dotsOf(trait)
  const costs = traitDots
    .creationLayers()
    .filter((layer) => traitDots.dotsIn(layer) > 0 && layer.budget.mode !== 'free')
    .map((layer) => `${layer.budget.name} ${formatValue(traitDots.costOf(layer))}`)
  const value = trait.role === 'entry' ? 'taken' : formatValue(rating)
  return costs.length > 0 ? `${value} (${costs.join(', ')})` : value
}
