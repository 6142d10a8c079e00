import type { Element } from 'hast'
import { groupBy } from '../../book/group-by'
import { tagged } from '../../book/section/tree'
import { namesOf, readsAsName } from '../book-names'
import { isInGlossary } from '../glossary'
import type { Name, ResolvedBook } from '../model'
import { passageAt, proseOf } from '../passages'
import { lineageOf, perBook, sectionsById, trailOf } from '../per-book'
import { foldText, isUnspaced, nameKey } from '../words'
import { wrapText } from '../wrap-text'
import { mentionsIn, vocabularyOf, type Mention, type Vocabulary } from './mentions'

export interface LinkTarget extends Name {
  /** The ways of setting the name that refer to it. Any other is the everyday word. */
  styles: Mention['style'][]
}

export interface LinkTargets {
  vocabulary: Vocabulary
  byKey: Map<string, LinkTarget>
}

/** Where no automatic link is made. Bold is a label or a definition, and a `dt` is a term. */
export const UNLINKED = new Set(
  'a b button caption code dt h1 h2 h3 h4 h5 h6 kbd pre strong summary th'.split(' '),
)

/** Sections whose entries are terms of art, even where prose sets them in lower case. */
const LISTS_TERMS = /\b(?:conditions|keywords|statuses)\b/i
/** A name in more than this share of the sections is one that every reader knows. */
const EVERYWHERE = { share: 0.1, sections: 20 }
/** If this share of its uses are marked, a plain use is the everyday word. */
const MARKED_SHARE = 0.25
const SMALL_WORD = /^(?:an?|at|by|for|in|of|on|to|with|and|or|you|your|it|is|how|what|when)$/

/** The names that link by themselves, judged by how the book itself uses each. */
export const linkTargetsOf = perBook((book: ResolvedBook): LinkTargets => {
  const definers = namesOf(book)
    .filter(({ kind, standsFor }) => kind === 'heading' || kind === 'term' || standsFor)
    .map((name) => ({ ...name, name: name.name.replace(/^the /i, '') }))
    .filter(({ name }) => name.length > 2 && readsAsName(name))
  const namesakes = groupBy(definers, ({ name }) => nameKey(name))
  // Ambiguous names stay in, so that no shorter name is linked inside one.
  const vocabulary = vocabularyOf(namesakes.keys())
  const uses = groupBy(mentionsOf(book, vocabulary), ({ key }) => key)
  const mostSections = Math.max(EVERYWHERE.sections, book.sections.length * EVERYWHERE.share)
  const byKey = new Map<string, LinkTarget>()
  for (const [key, mentions] of uses) {
    const target = soleDefiner(book, namesakes.get(key) ?? [])
    if (!target || new Set(mentions.map(({ sectionId }) => sectionId)).size > mostSections) continue
    byKey.set(key, { ...target, styles: stylesFor(book, target, mentions) })
  }
  return { vocabulary, byKey }
})

export function isItalic(parents: Element[]): boolean {
  return tagged(parents.at(-1), 'em', 'i') !== undefined
}

function mentionsOf(book: ResolvedBook, words: Vocabulary): (Mention & { sectionId: string })[] {
  const found: ReturnType<typeof mentionsOf> = []
  for (const { id: sectionId, content } of book.sections) {
    wrapText(content, UNLINKED, ({ value }, parents) => {
      for (const mention of mentionsIn(value, words, isItalic(parents))) {
        found.push({ ...mention, sectionId })
      }
      return []
    })
  }
  return found
}

/** The one place that defines a name. A repeat of it, or one that stands under it, is no rival. */
function soleDefiner(book: ResolvedBook, namesakes: Name[]): Name | undefined {
  const official = namesakes.filter(
    ({ kind, sectionId }) => kind === 'term' && isInGlossary(book, sectionId),
  )
  const headings = namesakes.filter(({ kind }) => kind === 'heading')
  const openingOf = ({ sectionId, line }: Name): string => {
    const section = sectionsById(book).get(sectionId)
    const passage = section && passageAt(proseOf(book, section).passages, line - section.line)
    return foldText(passage?.text ?? sectionId)
  }
  const soleOf = ([first, ...others]: Name[]): Name | undefined => {
    const isEcho = (other: Name): boolean =>
      lineageOf(book, other.sectionId).some(({ id }) => id === first?.sectionId) ||
      (others.length === 1 && !!first && openingOf(other) === openingOf(first))
    return others.every(isEcho) ? first : undefined
  }
  return soleOf(official) ?? soleOf(headings.length > 0 ? headings : namesakes)
}

function stylesFor(book: ResolvedBook, target: Name, uses: Mention[]): Mention['style'][] {
  const count = (wanted: string): number => uses.filter(({ style }) => style === wanted).length
  const isMarked = count('marked') > (count('marked') + count('plain')) * MARKED_SHARE
  const words = target.name.toLowerCase().split(' ')
  const isPhrase =
    words.length > 1 && ![words[0], words.at(-1)].some((w) => SMALL_WORD.test(w ?? ''))
  const isTermOfArt =
    isInGlossary(book, target.sectionId) ||
    LISTS_TERMS.test(trailOf(book, target.sectionId).at(target.kind === 'term' ? -1 : -2) ?? '')
  const standsOut = isPhrase || isTermOfArt || isUnspaced(target.name)
  if (isMarked) return count('plain') === 0 ? ['marked', 'unsure'] : ['marked']
  return standsOut ? ['marked', 'unsure', 'plain'] : ['marked']
}
