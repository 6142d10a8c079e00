import type { Element, ElementContent, Root, Text } from 'hast'
import { element, isElement, textNode } from '../book/section/tree'
import { blocksOf } from './passages'

/** A stretch of a text node that is to become an element. */
export interface Wrap extends Pick<Element, 'tagName' | 'properties'> {
  start: number
  end: number
}

/** Gives the wraps for a text node, in order. `parents` end with the node's own parent. */
export type FindWraps = (text: Text, parents: Element[]) => Wrap[]

/** Wraps stretches of text outside the `closed` tags. What does not change is shared, not copied. */
export function wrapText(content: Root, closed: Set<string>, find: FindWraps): Root {
  const parents: Element[] = []

  function rewrite(nodes: ElementContent[]): ElementContent[] {
    // A loop, because this visits every node of the book and flatMap takes several times as long.
    const rewritten: ElementContent[] = []
    for (const node of nodes) {
      // Text outside any block stays whole, so that the blocks keep their number.
      if (node.type === 'text' && parents.length > 0)
        for (const piece of cut(node, find(node, parents))) rewritten.push(piece)
      else if (!isElement(node) || closed.has(node.tagName)) rewritten.push(node)
      else {
        parents.push(node)
        const children = rewrite(node.children)
        parents.pop()
        rewritten.push(children === node.children ? node : { ...node, children })
      }
    }
    return rewritten.every((node, at) => node === nodes[at]) ? nodes : rewritten
  }

  const blocks = blocksOf(content)
  const children = rewrite(blocks)
  return children === blocks ? content : { ...content, children }
}

function cut(text: Text, wraps: Wrap[]): ElementContent[] {
  if (wraps.length === 0) return [text]
  const between = (start: number, end?: number): Text[] => {
    const value = text.value.slice(start, end)
    return value ? [textNode(value)] : []
  }
  return [
    ...wraps.flatMap(({ start, end, tagName, properties }, at) => [
      ...between(wraps[at - 1]?.end ?? 0, start),
      element(tagName, properties, between(start, end)),
    ]),
    ...between(wraps.at(-1)?.end ?? 0),
  ]
}
