import { groupBy } from '../../common/group-by'
import { homeOf, type FoundEntry } from './found-entry'
import type { Holder } from './holders'

/** A holder with this share of the entries names them, whatever strays stand elsewhere. */
const NEARLY_ALL = 0.9
/** A heading or folder is about entries if they, and their parts, are this share of its sections. */
const ABOUT = 0.15
/** An earlier part with this many entries is more than a few strays. */
const FEWEST_NAMING = 5
const NUMBERING = /^\p{L}+ [\dA-Z-]{1,4}[:.] (?=\S)/u
const MOST_JOINED_TITLES = 3

interface CollectionName {
  name: string
  /** Where it is listed. */
  holder?: Holder
}

/** What a collection is called when no line names it. */
export function nameOf(entries: FoundEntry[], depth = 0): CollectionName {
  const holder = entries[0]?.path[depth]
  const parts = [...groupBy(entries, ({ path }) => path[depth + 1])]
  const [inner, most = []] = parts.toSorted((a, b) => b[1].length - a[1].length)[0] ?? []
  if (inner && most.length >= entries.length * NEARLY_ALL) return nameOf(most, depth + 1)
  // A file's name, such as "srd-final", is no title for what is in it.
  const titled = holder?.isWholeBook && !holder.section ? (holder.parent ?? holder) : holder
  const own = { name: titled?.title.replace(NUMBERING, '') ?? '', holder }
  if (!inner || (holder && !holder.isWholeBook && entries.length >= holder.size * ABOUT)) return own

  const homes = [...new Set(entries.flatMap((entry) => homeOf(entry) ?? []))]
  const areAbout = parts.every(([part, held]) => part && held.length >= part.size * ABOUT)
  const shared =
    sharedWords(areAbout ? parts.map(([part]) => part?.title ?? '') : []) ||
    sharedWords(homes.map(({ title }) => title))
  if (shared) return { name: shared, holder: homes[0] }
  // Headings at stray levels cut a bestiary into parts, and the first has its real title.
  const [, opening] = parts.find(([part, held]) => part && held.length >= FEWEST_NAMING) ?? []
  if (opening && most.length * 2 > entries.length) return nameOf(opening, depth + 1)
  if (most.length * 2 > entries.length || parts.length > MOST_JOINED_TITLES) {
    return holder?.isWholeBook && most.length * 2 <= entries.length ? own : nameOf(most, depth + 1)
  }
  const names = parts.map(([part, held]) => (part ? nameOf(held, depth + 1) : own))
  return { name: names.map(({ name }) => name).join(', '), holder: names[0]?.holder }
}

/** "Spells" for "Spells A" and "Spells B", and for "Fire Spells" and "Frost Spells". */
function sharedWords(titles: string[]): string {
  const [first = [], ...others] = titles.map((title) => title.split(' '))
  const shared = first.filter((word) => others.every((words) => words.includes(word)))
  const name =
    others.length > 0 ? shared.join(' ').replace(/(?: \p{Ll}{1,3}|[\s\p{P}])+$/u, '') : ''
  return /\p{L}{4}|\p{Lo}/u.test(name) ? name.charAt(0).toUpperCase() + name.slice(1) : ''
}
