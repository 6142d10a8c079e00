import { foldName, nearestName } from '../../common/names'
import type { Member } from '../../rules/model'
import type { Evaluation } from '../../engine/evaluation'
import { applies } from '../../engine/member-value'
import type { RowInstance } from '../../engine/row-instance'
import { isWithin, slotsOf } from '../paths'
import type { Finding } from './finding'

interface Home {
  path: string
  label: string
}

/** Stored data that no rule reads. It is kept, flagged, and offered new homes. */
export function orphanProblems(evaluation: Evaluation): Finding[] {
  const { character } = evaluation
  const ledgerTraits = character.ledger.flatMap(({ trait }) => trait ?? [])
  const records: [string[], Member['kind'][], Finding['severity']][] = [
    [Object.keys(character.lists), ['list'], 'illegal'],
    [Object.keys(character.answers), ['choice'], 'illegal'],
    [Object.keys(character.rolls), ['roll'], 'illegal'],
    [[...Object.keys(character.dots), ...ledgerTraits], ['trait'], 'illegal'],
    [Object.keys(character.rulings), ['choice'], 'advice'],
    [Object.keys(character.tracks), ['track'], 'advice'],
    [Object.keys(character.overrides), ['let', 'budget', 'trait'], 'advice'],
  ]
  const strays = records.flatMap(([paths, kinds, severity]) => {
    if (paths.length === 0) return []
    const slots = slotsOf(evaluation, ...kinds)
    const known = new Set(slots.map(({ place, member }) => place.foldedPathOf(member)))
    return paths.filter((path) => !known.has(foldName(path))).map((path) => ({ path, severity }))
  })
  if (strays.length === 0) return []

  const idleLists = slotsOf(evaluation, 'list')
    .filter(({ place, member }) => applies(place, member) !== true)
    .map(({ place, member }) => place.pathOf(member))
  const homes = homesIn(evaluation)
  const stored = records.flatMap(([paths]) => paths)
  const found = new Map<string, Finding>()
  for (const { path, severity } of strays) {
    if (idleLists.some((list) => isWithin(path, list))) continue
    const orphan = firstUnknownPart(path, homes)
    if (!found.has(foldName(orphan))) {
      found.set(foldName(orphan), describe(evaluation, orphan, severity, homes, stored))
    }
  }
  return [...found.values()]
}

/** Every table, row, entry and member that a path can pass through or end in. */
function homesIn(evaluation: Evaluation): Map<string, Home> {
  const homes = new Map<string, Home>()
  const add = (path: string, label: string): unknown => homes.set(foldName(path), { path, label })
  const addRow = (place: RowInstance): void => {
    if (!place.parent) return
    add(place.path.slice(0, -place.key.length - 1), place.scope.name)
    add(place.path, place.label)
    addRow(place.parent)
  }
  for (const { place, member } of slotsOf(evaluation, 'choice', 'roll', 'trait', 'track', 'list')) {
    add(place.pathOf(member), member.name)
    addRow(place)
  }
  return homes
}

/** When a whole table or row has gone, that is one orphan and not one for each thing in it. */
function firstUnknownPart(path: string, homes: Map<string, Home>): string {
  const parts = path.split('.')
  const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join('.'))
  return prefixes[prefixes.findLastIndex((prefix) => homes.has(foldName(prefix))) + 1] ?? path
}

function describe(
  { rules }: Evaluation,
  path: string,
  severity: Finding['severity'],
  homes: Map<string, Home>,
  stored: string[],
): Finding {
  const parentOf = (child: string): string =>
    foldName(child.slice(0, Math.max(0, child.lastIndexOf('.'))))
  const subject = path.slice(path.lastIndexOf('.') + 1)
  const vacant = [...homes.values()].filter(
    (home) =>
      parentOf(home.path) === parentOf(path) && !stored.some((each) => isWithin(each, home.path)),
  )
  const labels = vacant.map(({ label }) => label)
  const nearest = nearestName(subject, labels)
  const candidates = vacant.toSorted(
    (a, b) => Number(b.label === nearest) - Number(a.label === nearest),
  )
  const parent = homes.get(parentOf(path))
  const table = parent && rules.tables.named(parent.label)
  const passage = table?.passageOf(table.source) ?? rules.members[0]?.at ?? rules.nothing.at
  const message =
    `${parent ? `"${parent.label}"` : 'The book'} has no "${subject}", so what was saved for it is kept but not counted. ` +
    (nearest ? `If it is now "${nearest}", rematch it.` : 'Rematch it or discard it.')
  return {
    ...passage,
    key: `unknown-name:${path}`,
    code: 'unknown-name',
    severity,
    subject,
    message,
    orphan: { path, candidates },
    explain: () => ({ label: subject, value: 'not in the book', passage, parts: () => [] }),
  }
}
