import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { readsAsSubtitle } from '../section/entry/read-entry'
import { homeOf, type FoundEntry } from './found-entry'

/** How much of each one's usual fields two groups must both know, to be of one shape. Less will do for stat blocks, or if one knows them all. */
const ALIKE = { both: 0.7, whenLikely: 0.6 }
const FEWEST = {
  /** Fields that make a stat block of an entry with scores and no fellows. */
  lone: 4,
  /** Entries with a number, and fields in common, where those do not open their sections. */
  doubtful: 3,
  /** Siblings that have only subtitles. */
  subtitled: 3,
}
/** The share of subtitles in which a word must stand to tell what kind of thing they are. */
const TELLING_SHARE = 0.25
/** Keeps the work linear in a book where every section has labels of its own. */
const MOST_COMPARED = 50

/** Entries, and how many of them have each field or, if they have none, each word of a subtitle. */
export class Shape {
  readonly entries: FoundEntry[] = []
  /** True once some siblings have vouched for it. */
  isFamily = false
  private readonly uses = new Map<string, number>()
  private size = 0
  private usualKeys?: string[]

  constructor(readonly hasFields = true) {}

  /** The keys that at least half have. */
  get usual(): string[] {
    const fewest = this.hasFields ? this.size / 2 : Math.max(2, this.size * TELLING_SHARE)
    return (this.usualKeys ??= [...this.uses].flatMap(([key, uses]) => (uses >= fewest ? key : [])))
  }

  add(entry: FoundEntry): void {
    this.entries.push(entry)
    this.count(this.hasFields ? entry.keys : subtitleWords(entry))
  }

  count(keys: Iterable<string>): void {
    for (const key of keys) this.uses.set(key, (this.uses.get(key) ?? 0) + 1)
    this.size += 1
    this.usualKeys = undefined
  }

  isLike(other: Shape): boolean {
    if (this.hasFields !== other.hasFields) return false
    if (!this.hasFields) return shareOf(other.entries, (entry) => this.resembles(entry)) >= 0.5
    const known = [this.knows(other.usual), other.knows(this.usual)]
    const creatures = [this, other].filter(({ entries }) => entries[0]?.draft.hasScores)
    // The rule that explains the scores has their labels too, and no numbers.
    const explains = ({ entries }: Shape): boolean => !entries.some(hasNumber)
    if (creatures.length === 1 && [this, other].some(explains)) return false
    const areCreatures = creatures.length === 2
    const least = areCreatures || Math.max(...known) === 1 ? ALIKE.whenLikely : ALIKE.both
    return Math.min(...known) >= least
  }

  /** Siblings need far less in common than strangers do. */
  takesSibling({ keys }: FoundEntry): boolean {
    const shared = this.usual.filter((key) => keys.has(key)).length
    return shared > 0 && shared * 2 >= Math.min(this.usual.length, keys.size)
  }

  /** It has a telling word in its subtitle or, where there are fields, mostly known ones. */
  resembles(entry: FoundEntry): boolean {
    if (this.hasFields) return this.knows([...entry.keys]) >= 0.5
    return subtitleWords(entry).some((word) => this.usual.includes(word))
  }

  private knows(keys: string[]): number {
    return shareOf(keys, (key) => this.uses.has(key))
  }
}

/** Sorts entries by shape, and leaves out those that have no fellows. */
export function shapesOf(entries: FoundEntry[]): Shape[] {
  const shapes: Shape[] = []
  for (const group of siblingGroups(entries)) {
    const fits = (shape: Shape): boolean => shape.isLike(group) && mayJoin(shape, group)
    const shape = shapes.slice(0, MOST_COMPARED).find(fits)
    if (shape) for (const entry of group.entries) shape.add(entry)
    else if (group.hasFields || group.isFamily) shapes.push(group)
    if (shape && group.isFamily) shape.isFamily = true
  }
  return shapes.filter(isCollection)
}

/** Largest first, since those know their shapes best. */
export function siblingGroups(entries: FoundEntry[]): Shape[] {
  return [...groupBy(entries, homeOf)]
    .flatMap(([home, siblings]) => {
      const groups = groupSiblings(siblings)
      const count = Math.max(home?.members.length ?? 0, siblings.length)
      for (const group of groups) {
        const { length } = group.entries
        const fewest = group.hasFields ? 2 : FEWEST.subtitled
        group.isFamily = length >= fewest && length * 2 >= count && group.usual.length > 0
      }
      return groups
    })
    .sort((a, b) => b.entries.length - a.entries.length || b.usual.length - a.usual.length)
}

function groupSiblings(siblings: FoundEntry[]): Shape[] {
  const groups: Shape[] = []
  const subtitled = new Shape(false)
  for (const entry of siblings) {
    if (entry.keys.size === 0) {
      if (subtitleWords(entry).length > 0) subtitled.add(entry)
      continue
    }
    const known = groups.slice(0, MOST_COMPARED).find((group) => group.takesSibling(entry))
    const group = known ?? new Shape()
    if (!known) groups.push(group)
    group.add(entry)
  }
  // Among magic items, the few that have other fields, or any at all, are still magic items.
  const most = groups.reduce((a, b) => (b.entries.length > a.entries.length ? b : a), subtitled)
  const own = groups.filter(({ entries }) => {
    const areFew = entries.length * 2 < most.entries.length
    const belong = areFew && entries.every((entry) => most.resembles(entry))
    if (belong) for (const entry of entries) most.add(entry)
    return !belong
  })
  return subtitled.entries.length > 0 ? [...own, subtitled] : own
}

/** One field, or a subtitle, is too little to join entries from different parts of a book. */
function mayJoin(shape: Shape, { entries: [entry], usual, hasFields }: Shape): boolean {
  if (hasFields && Math.min(usual.length, shape.usual.length) > 1) return true
  const [first] = shape.entries
  const near = new Set(first?.path.slice(-2).filter(({ parent }) => parent))
  return shape.isFamily && Boolean(entry?.path.slice(-2).some((holder) => near.has(holder)))
}

function isCollection({ entries, usual, isFamily }: Shape): boolean {
  const opening = entries.filter(({ draft }) => draft.opensSection)
  const isStatBlock = ({ draft, keys }: FoundEntry): boolean =>
    draft.hasScores && (draft.box !== undefined || (draft.opensSection && keys.size >= FEWEST.lone))
  return (
    isFamily ||
    (opening.length > 1 && usual.length > 1) ||
    (entries.filter(hasNumber).length >= FEWEST.doubtful && usual.length >= FEWEST.doubtful) ||
    entries.every(isStatBlock)
  )
}

function hasNumber({ draft: { fields } }: FoundEntry): boolean {
  return fields.some(({ cell }) => /^[+−-]?d?\p{Nd}/u.test(cell.text))
}

function subtitleWords({ draft: { subtitle } }: FoundEntry): string[] {
  const text = subtitle && readsAsSubtitle(subtitle.text) ? foldName(subtitle.text) : ''
  return [...new Set(text.match(/\p{L}{4,}|\p{Lo}+/gu))]
}

function shareOf<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length)
}
