import type { Element, ElementContent } from 'hast'
import { eachElement, isElement } from '../../book/section/tree'
import type { Edition } from './edition'
import { sectionsById } from '../../book/lineage'
import { blocksOf } from '../../reference/passages'

/** The footnote that a mark refers to, which may be in another section. */
export function footnoteOf(edition: Edition, { children: [link] }: Element): Element | undefined {
  if (!isElement(link)) return undefined
  const section = sectionsById(edition.book).get(String(link.properties.href).slice(1))
  if (!section) return undefined
  const offset = Number(link.properties.dataTargetLine) - section.line
  let found: Element | undefined
  eachElement(blocksOf(edition.contentOf(section)), (node) => {
    if ('dataFootnote' in node.properties && node.properties.dataLine === offset) found = node
  })
  return found
}

/** An excerpt, then the footnotes that it refers to but does not contain. */
export function withFootnotes(edition: Edition, excerpt: ElementContent[]): ElementContent[] {
  const missing = new Set<Element>()
  eachElement(excerpt, (node) => {
    const note = 'dataFootnoteRef' in node.properties && footnoteOf(edition, node)
    if (note) missing.add(note)
  })
  // An excerpt's elements may be copies, but a copy shares its original's properties.
  const held = new Set<Element['properties']>()
  eachElement(excerpt, ({ properties }) => held.add(properties))
  return [...excerpt, ...[...missing].filter(({ properties }) => !held.has(properties))]
}
