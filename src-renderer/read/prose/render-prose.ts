import type { Element, RootContent } from 'hast'
import { find, html } from 'property-information'
import { h, type VNode } from 'vue'
import { specialElement } from './special-elements'
import type { ProseContext, Rendered } from './prose-context'

/** Sanitised hast as Vue nodes. Text only ever becomes text nodes. */
export function renderProse(nodes: RootContent[], context: ProseContext): Rendered[] {
  const plain = (element: Element, attributes?: Record<string, unknown>): VNode =>
    h(
      element.tagName,
      { ...attributesOf(element), ...attributes },
      renderProse(element.children, context),
    )

  return nodes.flatMap((node) => {
    if (node.type === 'text') return node.value
    if (node.type !== 'element') return []
    return specialElement(node, context, plain) ?? plain(node)
  })
}

function attributesOf({ properties }: Element): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(properties).map(([name, value]) => [
      find(html, name).attribute,
      Array.isArray(value) ? value.join(' ') : value,
    ]),
  )
}
