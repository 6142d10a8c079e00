import type { Section } from '../book/model'
import { oncePer } from '../common/once'
import { placeOf } from './book-names'
import { isInGlossary } from './glossary'
import type { NamedPlace, ResolvedBook } from './model'
import { proseOf } from './passages'
import { foldText, hasInnerWords, nameKey } from './words'

/** What each sign is worth that a section is where a term is explained. */
const WORTH = { heading: 5, opening: 4, bold: 3, declared: 3, use: 1 }
const MOST_USES = 4
/** A passing mention is not the rule. */
const LEAST_WORTH = 3

const textsOf = oncePer((book: ResolvedBook) =>
  book.sections
    .filter(({ id }) => !isInGlossary(book, id))
    .map((section) => ({
      section,
      passages: proseOf(book, section).passages.map(({ text }) => foldText(text)),
    })),
)

/** The place outside the glossary that says most about one of its terms, if any says much. */
export function ruleOfTerm(book: ResolvedBook, term: NamedPlace): NamedPlace | undefined {
  const words = foldText(term.name)
  const sought = hasInnerWords(words) ? words.trim() : words
  const opens = (text: string): boolean =>
    text
      .replace(/^ (?:an?|the|your|each)(?= )/, '')
      .trimStart()
      .startsWith(sought.trimStart())
  const key = nameKey(term.name)
  let best: { worth: number; section: Section; at: number } | undefined
  for (const { section, passages } of textsOf(book)) {
    const first = passages.findIndex((text) => text.includes(sought))
    const isDeclared = book.declared.get(term.name) === section.id
    if (first < 0 && !isDeclared) continue
    const opening = passages.findIndex(opens)
    const isInHeading = ` ${nameKey(section.title)} `.includes(` ${key} `)
    const isBold = proseOf(book, section).bold.some(({ text }) => nameKey(text) === key)
    const worth =
      WORTH.heading * Number(isInHeading) +
      WORTH.opening * Number(opening >= 0) +
      WORTH.bold * Number(isBold) +
      WORTH.declared * Number(isDeclared) +
      WORTH.use * Math.min(MOST_USES, passages.join('').split(sought).length - 1)
    if (worth < LEAST_WORTH || worth <= (best?.worth ?? 0)) continue
    best = { worth, section, at: isInHeading ? -1 : opening >= 0 ? opening : first }
  }
  if (!best) return undefined
  const { offset = 0, file = best.section.file } =
    proseOf(book, best.section).passages[best.at] ?? {}
  return { ...term, ...placeOf(best.section), file, line: best.section.line + offset }
}
