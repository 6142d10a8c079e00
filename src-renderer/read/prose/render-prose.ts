import type { Element, Properties, RootContent } from 'hast'
import { find, html } from 'property-information'
import { h, type VNode } from 'vue'

export type Rendered = VNode | string

/** A live component to stand for an element, or undefined to show the element as it is. */
export type StandIn = (element: Element) => Rendered | undefined

/** An edition's content as Vue nodes. Text only ever becomes text nodes. */
export function renderProse(nodes: RootContent[], standIn: StandIn): Rendered[] {
  return nodes.flatMap((node) => {
    if (node.type === 'text') return node.value
    if (node.type !== 'element') return []
    return (
      standIn(node) ??
      h(node.tagName, attributesOf(node.properties), renderProse(node.children, standIn))
    )
  })
}

export function attributesOf(properties: Properties): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(properties).map(([name, value]) => [
      find(html, name).attribute,
      Array.isArray(value) ? value.join(' ') : value,
    ]),
  )
}
