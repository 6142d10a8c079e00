import { groupBy } from '../common/group-by'
import type { Book } from '../book/model'
import { namesOf, placeOf, readsAsName } from './book-names'
import { collatorOf } from './collation'
import type { GlossaryEntry, ResolvedBook } from './model'
import { proseOf } from './passages'
import { sectionsById, trailOf } from '../book/lineage'
import { nameKey } from './words'

const GLOSSARY_TITLE =
  /glos+[aá]|lexi[ckq]|definitions|terminology|\bterms$|глоссар|用語|术语|術語|용어|อภิธาน|מונחים|مصطلحات/i
/** A term that is defined more often than this is a label, as in a stat block. */
const MOST_DEFINITIONS = 2

export function isInGlossary(book: Book, sectionId: string | undefined): boolean {
  return trailOf(book, sectionId).some((title) => GLOSSARY_TITLE.test(title))
}

/** The book's defined terms from A to Z, with the entries of a glossary that uses headings. */
export function glossaryOf(book: ResolvedBook): GlossaryEntry[] {
  const holders = new Set([
    ...book.sections.map(({ parentId }) => parentId),
    ...book.terms.map(({ sectionId }) => sectionId),
  ])
  const headed = book.sections
    .filter(({ id, parentId }) => !holders.has(id) && isInGlossary(book, parentId))
    .map((section) => {
      const definition = proseOf(book, section).passages[0]?.text.replaceAll('\n', ' ') ?? ''
      return { name: section.title, definition, ...placeOf(section) }
    })
  const aliases = groupBy(namesOf(book), ({ standsFor }) => standsFor)
  const { compare } = collatorOf(book.info.language)
  return [...groupBy([...book.terms, ...headed], ({ name }) => nameKey(name)).values()]
    .flatMap((namesakes) => {
      const official = namesakes.filter(({ sectionId }) => isInGlossary(book, sectionId))
      if (official.length > 0 || namesakes.length > MOST_DEFINITIONS) return official
      return namesakes.filter(({ name }) => readsAsName(name))
    })
    .filter(({ name, definition }, at, all) => {
      const previous = all[at - 1]
      return definition && !(previous?.name === name && previous.definition === definition)
    })
    .map((term) => ({
      name: term.name,
      definition: term.definition,
      aliases: aliases.get(term.name)?.map(({ name }) => name) ?? [],
      sectionTitle: sectionsById(book).get(term.sectionId)?.title ?? '',
      ...placeOf(term),
    }))
    .sort((a, b) => compare(a.name, b.name))
}
