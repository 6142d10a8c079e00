import GithubSlugger from 'github-slugger'
import type { Element, ElementContent } from 'hast'
import { decodeAddress } from '../../../book/paths'
import { HEADING, isElement, isSpace, plainText } from '../../../book/section/tree'
import { countDropped, type Dropped } from '../dropped'

/**
 * Markdown keeps no ids. So a link within the page is pointed at the heading that its target is in
 * or under, and one with no such target keeps only its words.
 */
export function mendInnerLinks(page: Element, dropped: Dropped): void {
  const slugger = new GithubSlugger()
  const headings = new Map<string, string>()
  const links: Element[] = []
  let current = ''
  // An empty anchor, and the box around a section, mark the words that come next.
  const waiting: string[] = []
  const settle = (): void => waiting.splice(0).forEach((id) => headings.set(id, current))
  function visit(node: ElementContent): void {
    if (node.type === 'text' && !isSpace(node)) settle()
    if (!isElement(node)) return
    if (HEADING.test(node.tagName)) current = slugger.slug(plainText([node]))
    if (innerTarget(node) !== undefined) links.push(node)
    waiting.push(...idsOf(node))
    node.children.forEach(visit)
  }
  visit(page)
  settle()
  for (const link of links) {
    const target = headings.get(innerTarget(link) ?? '')
    link.properties.href = target && `#${target}`
    if (!target) countDropped(dropped, 'link')
  }
}

/** The names by which a link can lead to an element. */
export function idsOf({ properties }: Element): string[] {
  return [properties.id, properties.name].filter((each) => typeof each === 'string')
}

/** The name that a link within the page leads to. */
export function innerTarget({ tagName, properties }: Element): string | undefined {
  const href = String(properties.href)
  return tagName === 'a' && href.startsWith('#') ? decodeAddress(href.slice(1)) : undefined
}
