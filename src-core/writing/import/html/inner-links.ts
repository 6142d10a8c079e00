import { slug } from 'github-slugger'
import type { Element } from 'hast'
import { decodeAddress } from '../../../book/paths'
import { eachElement, HEADING, plainText } from '../../../book/section/tree'

const MOST_WAITING = 8

/**
 * Markdown keeps no ids. So a link within the page, as in Word's contents, is pointed at the
 * heading that its target is in or under, and one with no such target keeps only its words.
 */
export function mendInnerLinks(page: Element): void {
  const headings = new Map<string, string>()
  const links: Element[] = []
  let current = ''
  let waiting: string[] = []
  eachElement(page.children, (node) => {
    const { id, name, href } = node.properties
    const ids = [id, name].filter((each) => typeof each === 'string')
    if (HEADING.test(node.tagName)) current = slug(plainText([node]))
    if (node.tagName === 'a' && String(href).startsWith('#')) links.push(node)
    // An empty anchor, and the box around a section, stand just before what they mark.
    const opens = node.children.length === 0 || /^(?:div|section)$/.test(node.tagName)
    for (const each of [...waiting, ...ids]) headings.set(each, current)
    waiting = opens ? [...waiting.slice(-MOST_WAITING), ...ids] : []
  })
  for (const { properties } of links) {
    const target = headings.get(decodeAddress(String(properties.href).slice(1)))
    properties.href = target && `#${target}`
  }
}
