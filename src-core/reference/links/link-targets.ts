import type { Element, Root, Text } from 'hast'
import { groupBy } from '../../common/group-by'
import { tagged } from '../../book/section/tree'
import { namesOf, readsAsName } from '../book-names'
import { isInGlossary } from '../glossary'
import type { NamedPlace, ResolvedBook } from '../model'
import { passageAt, proseOf } from '../passages'
import { lineageOf, sectionsById, trailOf } from '../../book/lineage'
import { foldText, isUnspaced, nameKey } from '../words'
import { wrapText } from '../wrap-text'
import { familyOf, type Family } from './families'
import { mentionsIn, vocabularyOf, type TermMention, type Vocabulary } from './mentions'
import { oncePer } from '../../common/once'

export interface LinkTarget extends NamedPlace {
  /** The ways of setting the name that refer to it. Any other is the everyday word. */
  styles: TermMention['style'][]
  family: Family
  /** One word that is no term of art, and so may well mean something else. */
  isOneWord: boolean
  /** It is part of a worked example, and means nothing outside its file. */
  isLocal: boolean
}

/** How the book sets most names of a family. */
interface Habits {
  italics: boolean
  capitals: boolean
  /** Many are used elsewhere, as the terms of a list are and its mere labels are not. */
  inUse: boolean
  isCollection: boolean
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
/** Italics may be mere emphasis, unless a word has them this often. */
const LEAST_ITALICS = 3
/** A phrase in lower case that is used less widely, and not under its own heading, matches by chance. */
const LEAST_SECTIONS = 3
const LEAST_TERMS_IN_USE = 5
const WORKED_EXAMPLE = /^(?:an? |the )?(?:example|sample)\b/i
const SMALL_WORD = /^(?:an?|at|by|for|in|of|on|to|with|and|or|you|your|it|is|how|what|when)$/

/** The names that link by themselves, judged by how the book itself uses each. */
export const linkTargetsOf = oncePer((book: ResolvedBook): LinkTargets => {
  const definers = namesOf(book)
    .filter(({ kind, standsFor }) => kind === 'heading' || kind === 'term' || standsFor)
    .map((name) => ({ ...name, name: name.name.replace(/^the /i, '') }))
    .filter(({ name }) => name.length > 2 && readsAsName(name) && !/[(+]/.test(name))
  const namesakes = groupBy(definers, ({ name }) => nameKey(name))
  // Ambiguous names stay in, so that no shorter name is linked inside one.
  const vocabulary = vocabularyOf([...namesakes.keys()])
  const uses = groupBy(mentionsOf(book, vocabulary), ({ key }) => key)
  const broader = broaderHeadings(book)
  const used = [...uses].flatMap(([key, mentions]) => {
    const target = soleDefiner(book, namesakes.get(key) ?? [])
    const family = target && familyOf(book, target)
    if (!family || (!family.isCollection && broader(key, target))) return []
    return { key, target, mentions, family }
  })
  const byKey = new Map<string, LinkTarget>()
  for (const members of groupBy(used, ({ family }) => family.id).values()) {
    const shareIn = (style: string, among = members): number =>
      among.filter(({ mentions }) => mentions.some((use) => use.style === style)).length /
      among.length
    const words = members.filter(({ target }) => !isPhrase(target))
    const habits = {
      italics: shareIn('italic') > MARKED_SHARE,
      capitals: shareIn('capital', words) > 2 * MARKED_SHARE,
      inUse: members.length >= LEAST_TERMS_IN_USE,
      isCollection: members.some(({ family }) => family.isCollection),
    }
    for (const { key, target, mentions, family } of members) {
      byKey.set(key, {
        ...target,
        family,
        styles: stylesFor(book, target, mentions, habits),
        isOneWord: !isPhrase(target) && !isTermOfArt(book, target),
        isLocal: trailOf(book, target.sectionId).some((title) => WORKED_EXAMPLE.test(title)),
      })
    }
  }
  return { mentionsByText: vocabulary.found, byKey }
})

export function isItalic(parents: Element[]): boolean {
  return tagged(parents.at(-1), 'em', 'i') !== undefined
}

/** An edit leaves the content of other sections as it was, and most edits the vocabulary too. */
const readerOf = oncePer((words: Vocabulary) =>
  oncePer((content: Root) => {
    const found: TermMention[] = []
    wrapText(content, UNLINKED, (text, parents) => {
      for (const mention of mentionsIn(text, words, isItalic(parents))) found.push(mention)
      return []
    })
    return found
  }),
)

function mentionsOf(book: ResolvedBook, words: Vocabulary): Use[] {
  return book.sections.flatMap(({ id: sectionId, content }) =>
    readerOf(words)(content).map(({ key, style }) => ({ key, style, sectionId })),
  )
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

/**
 * Gives a test of whether a higher heading elsewhere starts or ends with a heading's phrase. The
 * "Ability Scores" of a bestiary is then only a note on "Using Ability Scores".
 */
function broaderHeadings(book: ResolvedBook): (key: string, target: NamedPlace) => boolean {
  const ends = book.sections.flatMap((section) => {
    const words = nameKey(section.title).split(' ')
    const longer = words.slice(2).flatMap((_, at) => [words.slice(0, at + 2), words.slice(-at - 2)])
    return longer.map((part) => ({ key: part.join(' '), section }))
  })
  const byKey = groupBy(ends, ({ key }) => key)
  return (key, { kind, sectionId }) => {
    const lineage = kind === 'heading' ? lineageOf(book, sectionId) : []
    const others = byKey.get(key) ?? []
    return others.some(
      ({ section }) => section.depth < (lineage.at(-1)?.depth ?? 0) && !lineage.includes(section),
    )
  }
}

function isPhrase({ name }: NamedPlace): boolean {
  return name.includes(' ') || isUnspaced(name)
}

function stylesFor(
  book: ResolvedBook,
  target: NamedPlace,
  uses: Use[],
  habits: Habits,
): TermMention['style'][] {
  const count = (wanted: string): number => uses.filter(({ style }) => style === wanted).length
  const ofArt = isTermOfArt(book, target)
  const share = ofArt ? EVERYWHERE.shareOfArt : EVERYWHERE.share
  const mostSections = Math.max(EVERYWHERE.sections, book.sections.length * share)
  const sections = new Set(uses.map(({ sectionId }) => sectionId)).size
  if (sections > mostSections) return []
  // Outside a glossary, a list's labels are seldom terms.
  if (target.kind === 'term' && !ofArt && !(isPhrase(target) && habits.inUse)) return []

  const isItalicName =
    (habits.italics && habits.isCollection) ||
    isPhrase(target) ||
    ofArt ||
    count('italic') >= Math.min(LEAST_ITALICS, uses.length * MARKED_SHARE)
  const italic = isItalicName ? (['italic'] as const) : []
  // Where names are set in italics, a word with only a capital is some other name.
  if (habits.italics && !ofArt && !isPhrase(target)) return [...italic]
  const marked = count('capital') + count('italic')
  const isMarked = marked > (marked + count('plain')) * MARKED_SHARE
  if (isMarked && count('plain') === 0) return [...italic, 'capital', 'unsure']
  const words = target.name.toLowerCase().split(' ')
  const isDefined =
    target.kind === 'heading' && uses.some(({ sectionId }) => sectionId === target.sectionId)
  const isKnown =
    sections >= LEAST_SECTIONS ||
    isDefined ||
    ofArt ||
    habits.isCollection ||
    isUnspaced(target.name)
  const standsOut = isPhrase(target)
    ? isKnown && ![words[0], words.at(-1)].some((word) => SMALL_WORD.test(word ?? ''))
    : ofArt && target.name.length >= SHORTEST_PLAIN && !habits.capitals
  const needsMark = isMarked || !standsOut || (habits.italics && !ofArt)
  return needsMark ? [...italic, 'capital'] : [...italic, 'capital', 'unsure', 'plain']
}

/** An entry of a glossary or of a list of conditions, and not a heading that groups entries. */
function isTermOfArt(book: ResolvedBook, { kind, sectionId }: NamedPlace): boolean {
  const isHeading = kind === 'heading'
  const listId = isHeading ? sectionsById(book).get(sectionId)?.parentId : sectionId
  const isListed =
    isInGlossary(book, listId) || LISTS_TERMS.test(trailOf(book, listId).at(-1) ?? '')
  return isListed && !(isHeading && book.terms.some((term) => term.sectionId === sectionId))
}
