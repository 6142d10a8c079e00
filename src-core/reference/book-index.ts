import { groupBy } from '../common/group-by'
import { namesOf, placeOf } from './book-names'
import { collatorOf } from './collation'
import type { IndexEntry, IndexGroup, IndexPlace, NamedPlace, ResolvedBook } from './model'
import { lineageOf, sectionsById } from '../book/lineage'
import { nameKey } from './words'

/** A name in more places than this is part of a pattern, such as the headings of a stat block. */
const MOST_PLACES = 6
const MOST_SUBENTRIES = 24
const LONGEST_ENTRY = 70
/** Numbers and marks before a name, as in "3. Choose a class". */
const NUMBERING = /^(?:[^\p{L}\p{N}]+|\d+(?:\.\d+)*(?:[.):]| [-–—])\s+|\d+(?:\.\d+)+\s+)+/u

/** The A to Z index. */
export function indexOf(book: ResolvedBook): IndexGroup[] {
  const collator = collatorOf(book.info.language)
  const inOrder = (a: IndexEntry, b: IndexEntry): number =>
    collator.compare(filedAs(a.name), filedAs(b.name))
  const names = namesOf(book)
    .map((name) => ({ ...name, name: name.name.replace(NUMBERING, '').replace(/\s*[:：]$/, '') }))
    .filter(({ name }) => name.length <= LONGEST_ENTRY && /\p{L}{2}|\p{Lo}/u.test(name))
  const own = names.filter(({ standsFor }) => !standsFor)
  const namesakes = groupBy(own, ({ name }) => nameKey(filedAs(name)))
  const rare = new Set([...namesakes.values()].filter(({ length }) => length <= MOST_PLACES).flat())
  const held = groupBy(
    own.filter((name) => name.kind === 'heading' && rare.has(name)),
    ({ sectionId }) => sectionsById(book).get(sectionId)?.parentId,
  )

  const entries = [...namesakes.values()].flatMap((all): IndexEntry[] => {
    const [first, ...others] = worthListing(book, all)
    if (!first || first.kind === 'keyword') return []
    const children = (first.kind === 'heading' && held.get(first.sectionId)) || []
    const subentries = (children.length > MOST_SUBENTRIES ? [] : children)
      .filter((child) => !all.includes(child))
      .map((child) => entryOf(book, child, []))
    return [{ ...entryOf(book, first, others), subentries: subentries.sort(inOrder) }]
  })
  const aliases = names
    .filter(({ standsFor }) => standsFor)
    .map((alias) => ({ ...entryOf(book, alias, []), see: alias.standsFor }))
  return groupByLetter([...entries, ...aliases].sort(inOrder), collator)
}

/** The places of one name, the defining one first. Of a pattern, only what stands above it. */
function worthListing(book: ResolvedBook, namesakes: NamedPlace[]): NamedPlace[] {
  const depthOf = ({ sectionId }: NamedPlace): number =>
    sectionsById(book).get(sectionId)?.depth ?? 0
  const headings = namesakes
    .filter(({ kind }) => kind === 'heading')
    .sort((a, b) => depthOf(a) - depthOf(b))
  const others = namesakes.filter(({ kind }) => kind !== 'heading')
  if (headings.length > MOST_PLACES) {
    const crowded = depthOf(headings[MOST_PLACES] as NamedPlace)
    return headings.filter((heading) => depthOf(heading) < crowded)
  }
  const kept = [...groupBy(others, ({ kind }) => kind).values()].filter(
    ({ length }) => length <= MOST_PLACES,
  )
  return [...headings, ...kept.flat()].slice(0, MOST_PLACES)
}

function entryOf(book: ResolvedBook, first: NamedPlace, others: NamedPlace[]): IndexEntry {
  const places = [first, ...others].map((name): IndexPlace => {
    const lineage = lineageOf(book, name.sectionId)
    const holder = (name.kind === 'heading' ? lineage.at(-2) : undefined) ?? lineage.at(-1)
    return { ...placeOf(name), label: holder?.title ?? '', defining: name === first }
  })
  return { name: first.name, places, subentries: [] }
}

function filedAs(name: string): string {
  return name.replace(/^(?:the|an?) (?=\S)/i, '').replace(/^[^\p{L}\p{N}]+/u, '')
}

/** An accented letter has a group of its own only where the language counts it as a letter. */
function groupByLetter(entries: IndexEntry[], collator: Intl.Collator): IndexGroup[] {
  const { locale } = collator.resolvedOptions()
  const letterOf = ({ name }: IndexEntry): string => {
    const [first = ''] = filedAs(name).normalize('NFKC')
    if (!/\p{L}/u.test(first)) return '#'
    // Each of these would otherwise be a group of one or two entries.
    if (/\p{sc=Han}/u.test(first)) return '漢'
    const [bare = first] = first.normalize('NFD')
    const letter = collator.compare(bare, first) === 0 ? bare : first
    return letter.toLocaleUpperCase(locale)
  }
  const groups: IndexGroup[] = []
  for (const [letter, members] of groupBy(entries, letterOf)) {
    const same = groups.find((group) => collator.compare(group.letter, letter) === 0)
    if (same) same.entries = entries.filter((e) => same.entries.includes(e) || members.includes(e))
    else groups.push({ letter, entries: members })
  }
  return groups
}
