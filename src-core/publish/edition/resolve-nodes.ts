import type { Element, ElementContent } from 'hast'
import { element, isElement, rawText, textNode, withChildren } from '../../book/section/tree'
import { withClass, type ResolveContext, type Resolver } from './context'
import { expandEmbeds, expandEmbedsWithin } from './embeds'
import { ladder, terms } from './lists'
import { sizedPicture } from './pictures'
import { rulesListing } from './rules-listing'
import { inlineValue, odds } from './values'

const RESOLVERS = new Map<string, Resolver>(
  Object.entries({
    a: link,
    code: inlineValue,
    div: (node) => ('dataFootnote' in node.properties ? withClass(node, 'footnote') : undefined),
    img: sizedPicture,
    li: expandEmbedsWithin,
    ol: ladder,
    p: (node, context) => odds(node, context) ?? expandEmbeds(node, context),
    pre: rulesListing,
    span: (node) =>
      'dataMissingImage' in node.properties ? missingImage(rawText(node.children)) : dice(node),
    table: (node) => element('div', { className: ['table-frame'], tabIndex: 0 }, [node]),
    td: expandEmbedsWithin,
    ul: terms,
  } satisfies Record<string, Resolver>),
)

/** Gives exactly one node for each node, and does not change its input. */
export function resolveNodes(nodes: ElementContent[], context: ResolveContext): ElementContent[] {
  return nodes.map((node) => {
    if (!isElement(node)) return node
    const inner = withChildren(node, resolveNodes(node.children, context))
    return RESOLVERS.get(node.tagName)?.(inner, context) ?? inner
  })
}

function link(node: Element): Element | undefined {
  const { href, dataDead, title } = node.properties
  if (dataDead !== undefined) {
    return withClass(node, 'dead', { title: 'This link leads nowhere in the book' })
  }
  if (typeof href !== 'string' || href.startsWith('#')) return undefined
  return withClass(node, 'external', { title: title ?? href })
}

function dice(node: Element): Element | undefined {
  if (!('dataDice' in node.properties)) return undefined
  return withClass({ ...node, tagName: 'button' }, 'dice', { type: 'button', title: 'Roll' })
}

export function missingImage(description: string): Element {
  const title = "Only pictures in the book's own folder are shown"
  const children = [textNode(description || 'Picture not in the book')]
  return element('span', { className: ['missing-image'], dataMissingImage: '', title }, children)
}
