import type { Element, Text } from 'hast'
import { groupBy } from '../../common/group-by'
import { folderOf } from '../../book/paths'
import { tagged } from '../../book/section/tree'
import { namesOf, readsAsName } from '../book-names'
import { isInGlossary } from '../glossary'
import type { NamedPlace, ResolvedBook } from '../model'
import { passageAt, proseOf } from '../passages'
import { lineageOf, sectionsById, trailOf } from '../../book/lineage'
import { foldText, isUnspaced, nameKey } from '../words'
import { wrapText } from '../wrap-text'
import { mentionsIn, vocabularyOf, type TermMention, type Vocabulary } from './mentions'
import { oncePer } from '../../common/once'

export interface LinkTarget extends NamedPlace {
  /** The ways of setting the name that refer to it. Any other is the everyday word. */
  styles: TermMention['style'][]
}

type Use = Pick<TermMention, 'key' | 'style'> & { sectionId: string }

export interface LinkTargets {
  /** The names in each text of the book that may be linked. */
  mentionsByText: WeakMap<Text, TermMention[]>
  byKey: Map<string, LinkTarget>
}

/** Where no automatic link is made. Bold is a label or a definition, and a `dt` is a term. */
export const UNLINKED = new Set(
  'a b button caption code dt h1 h2 h3 h4 h5 h6 kbd pre strong summary th'.split(' '),
)

/** Sections whose entries are terms of art, even where prose sets them in lower case. */
const LISTS_TERMS = /\b(?:conditions|keywords|statuses)\b/i
/** A name in more than this share of the sections is one that every reader knows. */
const EVERYWHERE = { share: 0.04, shareOfArt: 0.1, sections: 25 }
/** A shorter word in lower case is too likely to be the everyday one. */
const SHORTEST_PLAIN = 5
/** If this share of its uses are marked, a plain use is the everyday word. */
const MARKED_SHARE = 0.25
const SMALL_WORD = /^(?:an?|at|by|for|in|of|on|to|with|and|or|you|your|it|is|how|what|when)$/

/** The names that link by themselves, judged by how the book itself uses each. */
export const linkTargetsOf = oncePer((book: ResolvedBook): LinkTargets => {
  const definers = namesOf(book)
    .filter(({ kind, standsFor }) => kind === 'heading' || kind === 'term' || standsFor)
    .map((name) => ({ ...name, name: name.name.replace(/^the /i, '') }))
    .filter(({ name }) => name.length > 2 && readsAsName(name) && !name.includes('('))
  const namesakes = groupBy(definers, ({ name }) => nameKey(name))
  // Ambiguous names stay in, so that no shorter name is linked inside one.
  const vocabulary = vocabularyOf([...namesakes.keys()])
  const uses = groupBy(mentionsOf(book, vocabulary), ({ key }) => key)
  const used = [...uses].flatMap(([key, mentions]) => {
    const target = soleDefiner(book, namesakes.get(key) ?? [])
    return target ? { key, target, mentions } : []
  })
  const byKey = new Map<string, LinkTarget>()
  for (const family of groupBy(used, ({ target }) => familyOf(book, target)).values()) {
    const inItalics = family.filter(({ mentions }) => mentions.some((m) => m.style === 'italic'))
    const italicised = inItalics.length > family.length * MARKED_SHARE
    for (const { key, target, mentions } of family) {
      byKey.set(key, { ...target, styles: stylesFor(book, target, mentions, italicised) })
    }
  }
  return { mentionsByText: vocabulary.found, byKey }
})

export function isItalic(parents: Element[]): boolean {
  return tagged(parents.at(-1), 'em', 'i') !== undefined
}

function mentionsOf(book: ResolvedBook, words: Vocabulary): Use[] {
  const found: Use[] = []
  for (const { id: sectionId, content } of book.sections) {
    wrapText(content, UNLINKED, (text, parents) => {
      const mentions = mentionsIn(text, words, isItalic(parents))
      for (const { key, style } of mentions) found.push({ key, style, sectionId })
      return []
    })
  }
  return found
}

/** The one place that defines a name. A repeat of it, or one that stands under it, is no rival. */
function soleDefiner(book: ResolvedBook, namesakes: NamedPlace[]): NamedPlace | undefined {
  const official = namesakes.filter(
    ({ kind, sectionId }) => kind === 'term' && isInGlossary(book, sectionId),
  )
  const headings = namesakes.filter(({ kind }) => kind === 'heading')
  const openingOf = ({ sectionId, line }: NamedPlace): string => {
    const section = sectionsById(book).get(sectionId)
    const passage = section && passageAt(proseOf(book, section).passages, line - section.line)
    return foldText(passage?.text ?? sectionId)
  }
  const soleOf = ([first, ...others]: NamedPlace[]): NamedPlace | undefined => {
    const isEcho = (other: NamedPlace): boolean =>
      lineageOf(book, other.sectionId).some(({ id }) => id === first?.sectionId) ||
      (others.length === 1 && !!first && openingOf(other) === openingOf(first))
    return others.every(isEcho) ? first : undefined
  }
  return soleOf(official) ?? soleOf(headings.length > 0 ? headings : namesakes)
}

/** What holds a name and others of its kind: a heading, or else a folder. */
function familyOf(book: ResolvedBook, { kind, sectionId, file }: NamedPlace): string {
  if (kind !== 'heading') return sectionId
  return sectionsById(book).get(sectionId)?.parentId ?? `${folderOf(file)}/`
}

/** `italicised` says that the book sets such names in italics, as many do with spells. */
function stylesFor(
  book: ResolvedBook,
  target: NamedPlace,
  uses: Use[],
  italicised: boolean,
): TermMention['style'][] {
  const count = (wanted: string): number => uses.filter(({ style }) => style === wanted).length
  const ofArt = isTermOfArt(book, target)
  const words = target.name.toLowerCase().split(' ')
  const isPhrase = words.length > 1 || isUnspaced(target.name)
  const share = ofArt ? EVERYWHERE.shareOfArt : EVERYWHERE.share
  const mostSections = Math.max(EVERYWHERE.sections, book.sections.length * share)
  if (new Set(uses.map(({ sectionId }) => sectionId)).size > mostSections) return []
  // Outside a glossary, a list's one-word labels are seldom terms.
  if (target.kind === 'term' && !ofArt && !isPhrase) return []

  const marked = count('capital') + count('italic')
  const isMarked = marked > (marked + count('plain')) * MARKED_SHARE
  if (isMarked && count('plain') === 0) return ['italic', 'capital', 'unsure']
  const standsOut = isPhrase
    ? ![words[0], words.at(-1)].some((word) => SMALL_WORD.test(word ?? ''))
    : ofArt && target.name.length >= SHORTEST_PLAIN
  const needsMark = isMarked || !standsOut || (italicised && !ofArt)
  return needsMark ? ['italic', 'capital'] : ['italic', 'capital', 'unsure', 'plain']
}

/** An entry of a glossary or of a list of conditions, and not a heading that groups entries. */
function isTermOfArt(book: ResolvedBook, { kind, sectionId }: NamedPlace): boolean {
  const isHeading = kind === 'heading'
  const listId = isHeading ? sectionsById(book).get(sectionId)?.parentId : sectionId
  const isListed =
    isInGlossary(book, listId) || LISTS_TERMS.test(trailOf(book, listId).at(-1) ?? '')
  return isListed && !(isHeading && book.terms.some((term) => term.sectionId === sectionId))
}
