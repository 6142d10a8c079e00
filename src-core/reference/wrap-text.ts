import type { Element, ElementContent, Root, Text } from 'hast'
import { element, isElement, textNode, withChildren } from '../book/section/tree'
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

  // This visits every node of the book, so it makes no list until something in one has changed.
  function rewrite(nodes: ElementContent[]): ElementContent[] {
    let rewritten: ElementContent[] | undefined
    nodes.forEach((node, at) => {
      const pieces = piecesOf(node)
      if (pieces) rewritten ??= nodes.slice(0, at)
      if (rewritten) for (const piece of pieces ?? [node]) rewritten.push(piece)
    })
    return rewritten ?? nodes
  }

  /** What takes the node's place, unless it stays. */
  function piecesOf(node: ElementContent): ElementContent[] | undefined {
    // Text outside any block stays whole, so that the blocks keep their number.
    if (node.type === 'text') return parents.length > 0 ? cut(node, find(node, parents)) : undefined
    if (!isElement(node) || closed.has(node.tagName)) return undefined
    parents.push(node)
    const children = rewrite(node.children)
    parents.pop()
    return children === node.children ? undefined : [withChildren(node, children)]
  }

  const blocks = blocksOf(content)
  const children = rewrite(blocks)
  return children === blocks ? content : { ...content, children }
}

function cut(text: Text, wraps: Wrap[]): ElementContent[] | undefined {
  if (wraps.length === 0) return undefined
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
