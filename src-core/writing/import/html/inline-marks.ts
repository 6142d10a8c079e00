import type { Element } from 'hast'
import { defaultHandlers, type Handle } from 'hast-util-to-mdast'
import type { PhrasingContent } from 'mdast'
import { readRawPicture } from '../../../book/markdown/raw-pictures'
import { BLOCKS, eachElement, plainText } from '../../../book/section/tree'
import type { ShiftedText } from '../write-markdown'

/** Takes a superscript, a subscript or a footnote's mark into the Markdown tree. */
export const raisedOrLowered: Handle = (state, node) => {
  const { dataFootnoteRef } = node.properties
  if (dataFootnoteRef && node.children.length === 0) {
    return { type: 'footnoteReference', identifier: String(dataFootnoteRef) }
  }
  const children = state.all(node)
  if (!holdsWordsOnly(node)) return children
  const type = node.tagName as ShiftedText['type']
  return { type, children: children as PhrasingContent[], data: { hName: type } }
}

function holdsWordsOnly(node: Element): boolean {
  let hasBlock = false
  eachElement(node.children, ({ tagName }) => {
    hasBlock ||= BLOCKS.has(tagName) || tagName === 'br'
  })
  return !hasBlock && plainText(node.children) !== ''
}

/** Takes a picture into the Markdown tree, with its size and its side of the page. */
export const sizedPicture: Handle = (state, node) => {
  const picture = defaultHandlers.img(state, node)
  const read = { ...node }
  readRawPicture(read)
  const { width, height, dataPercent, dataFloat } = read.properties
  const attributes = [
    // With only one side stated, a picture keeps its shape on a narrow page.
    dataPercent ? `width=${dataPercent}%` : width ? `width=${width}` : height && `height=${height}`,
    dataFloat && `align=${dataFloat}`,
  ]
  return { ...picture, data: { attributes: attributes.filter(Boolean).join(' ') } }
}
