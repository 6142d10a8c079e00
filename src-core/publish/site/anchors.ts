import { slugOf } from '../../book/slug'
import type { Section } from '../../book/model'
import { createIdClaimer } from '../../book/outline'
import { oncePer } from '../../common/once'
import type { Prose } from '../../reference/passages'
import { HEADING_JOINT } from './addresses'

/** Up to the end of a row's first cell, of a label or of a short sentence, or else five words. */
const OPENING = /^(?:[^\s:：.。·—(]{1,30}\s?){1,5}/u

/**
 * An anchor for each section of a chapter, whose top comes first. It spells out the headings between
 * the top and the section, so neither a namesake elsewhere nor the cutting of pages can change it.
 */
export function sectionAnchors(chapter: Section[]): Map<string, string> {
  const claim = createIdClaimer()
  const anchors = new Map<string, string>()
  for (const { id, parentId = '', title } of chapter) {
    const above = parentId === chapter[0]?.id ? undefined : anchors.get(parentId)
    anchors.set(id, claim((above ? above + HEADING_JOINT : '') + headingSlug(title)))
  }
  return anchors
}

export function headingSlug(title: string): string {
  return slugOf(title) || 'section'
}

/** A passage is named by the bold words that lead it, as a term is, or else by how it opens. */
export const passageNamesOf = oncePer(({ passages, bold }: Prose): string[] => {
  const claim = createIdClaimer()
  const firstBold = new Map(bold.toReversed().map(({ offset, text }) => [offset, text]))
  // Terms choose first, so that a paragraph which opens with a term's name cannot take it.
  const terms = passages.map(({ offset, text }) => {
    const lead = firstBold.get(offset)
    return lead && text.startsWith(lead) ? claim(slugOf(lead) || 'text') : undefined
  })
  return passages.map(
    ({ text }, at) => terms[at] ?? claim(slugOf(OPENING.exec(text)?.[0] ?? '') || 'text'),
  )
})
