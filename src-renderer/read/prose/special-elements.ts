import type { Element, ElementContent } from 'hast'
import { toString } from 'mdast-util-to-string'
import { h, type VNode } from 'vue'
import { lineOffset } from '../parts'
import BookImage from './BookImage.vue'
import type { ProseContext, Rendered } from './prose-context'
import RulesListing from './RulesListing.vue'

/** Renders an element as it stands, with further attributes. */
type Plain = (element: Element, attributes?: Record<string, unknown>) => VNode
type Renderer = (element: Element, context: ProseContext, plain: Plain) => Rendered | undefined

const MOST_DOTS = 10

const renderers = new Map<string, Renderer>(
  Object.entries({ a: link, code: value, img: image, ol: ladder, pre: rules, table, ul: terms }),
)

/** How an element is shown when that differs from how it is written, or else undefined. */
export const specialElement: Renderer = (element, context, plain) =>
  renderers.get(element.tagName)?.(element, context, plain)

function link(element: Element, _: ProseContext, plain: Plain): VNode | undefined {
  const { href, dataDead } = element.properties
  if (dataDead !== undefined)
    return plain(element, { title: 'This link leads nowhere in the book' })
  if (typeof href !== 'string' || href.startsWith('#')) return undefined
  return plain(element, { class: 'external', title: href })
}

function value(element: Element, context: ProseContext): Rendered | undefined {
  if (element.properties.dataValue === undefined) return undefined
  return context.inlineValue(toString(element))
}

function image({ properties: { src, alt } }: Element, context: ProseContext): VNode {
  return h(BookImage, {
    src: src ? context.imageUrl(String(src)) : undefined,
    alt: String(alt ?? ''),
  })
}

function table(element: Element, _: ProseContext, plain: Plain): VNode {
  return h('div', { class: 'table-frame' }, plain(element))
}

function rules(element: Element): VNode | undefined {
  const [code] = elementsIn(element)
  const classes = code?.properties.className
  if (!Array.isArray(classes) || !classes.includes('language-rules')) return undefined
  return h(RulesListing, { text: toString(code), fenceOffset: lineOffset(element) ?? 0 })
}

function ladder(list: Element, { section, rungs }: ProseContext, plain: Plain): VNode | undefined {
  const rated = elementsIn(list).flatMap((item) => {
    const rating = rungs.get(section.line + (lineOffset(item) ?? NaN))
    return rating === undefined ? [] : { item, rating }
  })
  const top = Math.max(0, ...rated.map(({ rating }) => rating))
  if (rated.length !== elementsIn(list).length || top > MOST_DOTS) return undefined
  const children = rated.map(({ item, rating }) => ({
    ...item,
    children: [dots(rating, top), made('div', {}, item.children)],
  }))
  return plain({ ...list, children }, { class: 'ladder' })
}

function dots(rating: number, top: number): Element {
  const row = Array.from({ length: top }, (_, index) =>
    made('span', { className: index < rating ? ['dot', 'filled'] : ['dot'] }),
  )
  return made('span', { className: ['dots'], role: 'img', ariaLabel: `Rating ${rating}` }, row)
}

/** A list whose every item opens with a bold word. */
function terms(list: Element, _: ProseContext, plain: Plain): VNode | undefined {
  return elementsIn(list).every(opensBold) ? plain(list, { class: 'terms' }) : undefined
}

function opensBold({ children }: Element): boolean {
  const first = children.find((child) => child.type !== 'text' || child.value.trim() !== '')
  if (first?.type !== 'element') return false
  return first.tagName === 'strong' || (first.tagName === 'p' && opensBold(first))
}

function elementsIn({ children }: Element): Element[] {
  return children.filter((child) => child.type === 'element')
}

function made(
  tagName: string,
  properties: Element['properties'],
  children: ElementContent[] = [],
): Element {
  return { type: 'element', tagName, properties, children }
}
