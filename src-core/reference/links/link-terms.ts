import type { Element, Root, Text } from 'hast'
import type { Section } from '../../book/model'
import { eachElement, plainText } from '../../book/section/tree'
import type { ResolvedBook } from '../model'
import { blocksOf } from '../passages'
import { sectionsById, trailOf } from '../../book/lineage'
import { nameKey } from '../words'
import { wrapText, type Wrap } from '../wrap-text'
import { isItalic, linkTargetsOf, UNLINKED, type LinkTarget } from './link-targets'
import type { TermMention } from './mentions'
import { refersTo, type Referent } from './refers-to'
import { memoized } from '../../common/memo'
import { oncePer } from '../../common/once'

/** A paragraph gets this many links, and one more for each further stretch of its text. */
const LINKS_PER_BLOCK = 3
const LETTERS_PER_LINK = 150

/**
 * A section's content with the first use of each term linked. Such a link is like a written one,
 * with `dataAuto` added. The first call for a book reads the whole book; later ones are cheap.
 */
export function linkTerms(book: ResolvedBook, section: Section): Root {
  return linkerOf(book)(section)
}

/** A target as a link needs it. A heading has no `line`, so an edit above it changes no link. */
type Destination = Pick<LinkTarget, 'sectionId' | 'file' | 'isLocal'> & Referent & { line?: number }

interface SectionToLink extends Pick<Section, 'id' | 'file' | 'content'> {
  trail: string[]
}

type LinkLookups = {
  mentionsOf: (text: Text) => TermMention[] | undefined
  targetOf: (key: string) => Destination | undefined
}

const rememberedLinks = memoized(withLinks)

/** Both a section's page and the lists of what refers to others need its links. */
const linkerOf = oncePer((book: ResolvedBook) => {
  const { mentionsByText, byKey } = linkTargetsOf(book)
  const destinations = new Map<string, Destination>()
  for (const [key, target] of byKey) {
    const { sectionId, file, isLocal, name, styles, family, isOneWord } = target
    const line = sectionsById(book).get(sectionId)?.line === target.line ? undefined : target.line
    destinations.set(key, { sectionId, file, isLocal, name, styles, family, isOneWord, line })
  }
  const lookups: LinkLookups = {
    mentionsOf: (text) => mentionsByText.get(text),
    targetOf: (key) => destinations.get(key),
  }
  return oncePer(({ id, file, content }: Section) =>
    rememberedLinks(content, { id, file, content, trail: trailOf(book, id) }, lookups),
  )
})

function withLinks(section: SectionToLink, { mentionsOf, targetOf }: LinkLookups): Root {
  const done = new Set(section.trail.map((title) => nameKey(title.replace(/^the /i, ''))))
  eachElement(blocksOf(section.content), ({ tagName, properties, children }) => {
    if (tagName !== 'a') return
    done.add(nameKey(plainText(children)))
    done.add(`${properties.href}:${properties.dataTargetLine}`)
  })
  const room = new Map<Element | undefined, number>()

  return wrapText(section.content, UNLINKED, (text, parents) => {
    const mentions = mentionsOf(text)
    if (!mentions?.length) return []
    const block = parents.findLast(({ properties }) => 'dataLine' in properties)
    if (/caption|callout-title/.test(String(block?.properties.className))) return []
    const italic = isItalic(parents)
    return mentions.flatMap((mention): Wrap[] => {
      const { key, start, end } = mention
      const target = targetOf(key)
      if (!target || target.sectionId === section.id) return []
      if (target.isLocal && target.file !== section.file) return []
      const href = `#${target.sectionId}`
      const { line } = target
      if (done.has(key) || done.has(`${href}:${line}`)) return []
      if (!refersTo(target, mention, { text, parents, targetOf })) return []
      const left = room.get(block) ?? roomIn(block)
      // Italics already stand out, and a list of them that is half linked would look broken.
      if (left < 1 && !italic) return []
      room.set(block, left - 1)
      done.add(key).add(`${href}:${line}`)
      const properties = { href, ...(line ? { dataTargetLine: line } : {}), dataAuto: '' }
      return [{ start, end, tagName: 'a', properties }]
    })
  })
}

function roomIn(block: Element | undefined): number {
  return LINKS_PER_BLOCK + plainText(block?.children ?? []).length / LETTERS_PER_LINK
}
