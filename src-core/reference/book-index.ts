import { groupBy } from '../common/group-by'
import { namesOf, placeOf } from './book-names'
import { collatorOf } from './collation'
import { isInGlossary } from './glossary'
import { filedAs, indexLetterOf } from './index-letters'
import type { IndexEntry, IndexGroup, IndexPlace, NamedPlace, ResolvedBook } from './model'
import { lineageOf, sectionsById } from '../book/lineage'
import { ruleOfTerm } from './rule-of-term'
import { nameKey } from './words'

/** A name in more places than this is part of a pattern, such as the headings of a stat block. */
const MOST_PLACES = 6
const MOST_SUBENTRIES = 24
const LONGEST_ENTRY = 70
/** Numbers and marks before a name, as in "3. Choose a class". */
const NUMBERING = /^(?:[^\p{L}\p{N}]+|\d+(?:\.\d+)*(?:[.):]| [-–—])\s+|\d+(?:\.\d+)+\s+)+/u

const OPENS_PHRASE =
  /^(?:an?|any|all|as|at|by|each|every|for|from|if|in|no|none|not|on|only|other|others|otherwise|per|some|up to|when|while|with|without|yes|total)(?: |$)/i
const OPENS_COUNT =
  /^(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|once|twice|one|two|three|four|five|six|seven|eight|nine|ten|twenty|more|less|fewer)(?: |$)/i
const CASES_SHARE = 0.5

/** The A to Z index. */
export function indexOf(book: ResolvedBook): IndexGroup[] {
  const collator = collatorOf(book.info.language)
  const inOrder = (a: IndexEntry, b: IndexEntry): number =>
    collator.compare(filedAs(a.name), filedAs(b.name))
  const names = namesOf(book)
    .map((name) => ({ ...name, name: name.name.replace(NUMBERING, '').replace(/\s*[:：]$/, '') }))
    .filter(({ name }) => name.length <= LONGEST_ENTRY && /\p{L}{2}|\p{Lo}/u.test(name))
  const own = withoutCases(
    book,
    names.filter(({ standsFor }) => !standsFor),
  )
  const namesakes = groupBy(own, ({ name }) => nameKey(filedAs(name)))
  const rare = new Set([...namesakes.values()].filter(({ length }) => length <= MOST_PLACES).flat())
  const held = groupBy(
    own.filter((name) => name.kind === 'heading' && rare.has(name)),
    ({ sectionId }) => sectionsById(book).get(sectionId)?.parentId,
  )

  const entries = [...namesakes.values()].flatMap((all): IndexEntry[] => {
    const [first, ...others] = ruleFirst(book, worthListing(book, all))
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

/** Words that answer a question, such as "First" or "As printed", name nothing to look up. */
function withoutCases(book: ResolvedBook, names: NamedPlace[]): NamedPlace[] {
  const isCase = ({ name, kind, sectionId }: NamedPlace): boolean =>
    (kind === 'row' || (kind === 'term' && !isInGlossary(book, sectionId))) &&
    (OPENS_PHRASE.test(name) || (OPENS_COUNT.test(name) && !/ \p{Lu}/u.test(name)))
  const rows = groupBy(
    names.filter(({ kind }) => kind === 'row'),
    ({ sectionId }) => sectionId,
  )
  // Where many rows are cases, so are the rest, even those that look like names.
  const cases = new Set(
    [...rows.values()]
      .filter((all) => all.filter(isCase).length >= all.length * CASES_SHARE)
      .flat(),
  )
  return names.filter((name) => !isCase(name) && !cases.has(name))
}

/** A glossary only sums a term up, so its rule comes first, and the glossary last. */
function ruleFirst(book: ResolvedBook, places: NamedPlace[]): NamedPlace[] {
  const summaries = places.filter(({ kind, sectionId }) => {
    const holder = kind === 'heading' ? sectionsById(book).get(sectionId)?.parentId : sectionId
    return isInGlossary(book, holder)
  })
  const others = places.filter((place) => !summaries.includes(place))
  const [summary] = summaries
  if (!summary || others.some(({ kind }) => kind === 'heading')) return [...others, ...summaries]
  const rule = ruleOfTerm(book, { ...summary, kind: 'term' })
  if (!rule) return places
  return [rule, ...others.filter(({ sectionId }) => sectionId !== rule.sectionId), ...summaries]
}

function groupByLetter(entries: IndexEntry[], collator: Intl.Collator): IndexGroup[] {
  const letterOf = ({ name }: IndexEntry): string => indexLetterOf(name, collator)
  const groups: IndexGroup[] = []
  for (const [letter, members] of groupBy(entries, letterOf)) {
    const same = groups.find((group) => collator.compare(group.letter, letter) === 0)
    if (same) same.entries = entries.filter((e) => same.entries.includes(e) || members.includes(e))
    else groups.push({ letter, entries: members })
  }
  return groups
}
