import type { Element } from 'hast'
import { defaultHandlers, type Handle } from 'hast-util-to-mdast'
import { element, tagged } from '../../../book/section/tree'

/**
 * Gives each item of the numbered lists among a parent's children its number, and starts a new list
 * where the numbers start again. On a ladder they are the ratings.
 */
export function splitAtRestarts(parent: Element): void {
  parent.children = parent.children.flatMap((node) => {
    const list = tagged(node, 'ol')
    if (!list) return node
    const parts = [element('ol', {}, [])]
    let last: number | undefined
    for (const child of list.children) {
      const item = tagged(child, 'li')
      if (item) {
        const next = last === undefined ? (numberIn(list.properties.start) ?? 1) : last + 1
        const value = numberIn(item.properties.value) ?? next
        if (last !== undefined && value <= last) parts.push(element('ol', {}, []))
        item.properties.value = String(value)
        last = value
        const part = parts.at(-1)
        if (part) part.properties.start ??= value
      }
      parts.at(-1)?.children.push(child)
    }
    return parts
  })
}

/** Takes an item's number into the Markdown tree. */
export const numberedItem: Handle = (state, node) => ({
  ...defaultHandlers.li(state, node),
  data: { number: numberIn(node.properties.value) },
})

/** Markdown numbers an item with up to nine digits. */
function numberIn(property: unknown): number | undefined {
  return /^\d{1,9}$/.test(String(property)) ? Number(property) : undefined
}
