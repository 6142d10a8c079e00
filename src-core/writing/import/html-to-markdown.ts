import type { Element } from 'hast'
import type { Root } from 'mdast'
import rehypeParse from 'rehype-parse'
import rehypeRemark from 'rehype-remark'
import { unified } from 'unified'
import { NestingError, withinNestingLimit } from '../../book/markdown/nesting'
import { eachElement, element, isElement, textNode } from '../../book/section/tree'
import { UserError } from '../../common/user-error'
import { mendDefinitions, mendTable } from './html/data-shapes'
import { removeHidden } from './html/hidden-elements'
import { mendInnerLinks } from './html/inner-links'
import { numberedItem, splitAtRestarts } from './html/list-numbers'
import { mendLists } from './html/office-lists'
import { readStyles } from './html/page-styles'
import { tagStyledText } from './html/styled-text'
import { tidyPhrasing } from './html/tidy-phrasing'
import { writeMarkdown } from './write-markdown'

/** Gives the address that a picture will have in the book. Without one, its description stays. */
export type PlacePicture = (src: string) => string | undefined

const processor = unified()
  .use(rehypeParse)
  .use(rehypeRemark, { handlers: { li: numberedItem } })
  .freeze()

const OTHER_SCHEME = /^\s*(?!https?:|mailto:)[a-z][\w+.-]*:/i
const keepAddress: PlacePicture = (src) => (OTHER_SCHEME.test(src) ? undefined : src)

/**
 * A page, or a clipboard's HTML, as a book's Markdown with no final line end.
 * Throws `UserError` if the HTML nests too deeply.
 */
export function htmlToMarkdown(html: string, placePicture = keepAddress): string {
  return treeToMarkdown(parsePage(html), placePicture)
}

/** The same for the children of an element, which it changes. */
export function treeToMarkdown(page: Element, placePicture = keepAddress): string {
  const styles = readStyles(page)
  removeHidden(page, styles)
  tagStyledText(page.children, styles)
  mendInnerLinks(page)
  eachElement([page], (node) => mend(node, placePicture))
  const tree = processor.runSync({ type: 'root', children: page.children }) as Root
  tidyPhrasing(tree)
  return writeMarkdown(tree.children)
}

function parsePage(html: string): Element {
  try {
    const { children } = withinNestingLimit(() => processor.parse(html), 1)
    return element(
      'div',
      {},
      children.filter((node) => node.type === 'element'),
    )
  } catch (error) {
    if (!(error instanceof NestingError)) throw error
    throw new UserError('The HTML nests too deeply to be read. Use its plain text instead.')
  }
}

function mend(node: Element, placePicture: PlacePicture): void {
  const { tagName, properties } = node
  if (tagName === 'table') Object.assign(node, mendTable(node))
  if (tagName === 'dl') mendDefinitions(node)
  // Markdown has no underline, and word processors underline every link.
  if (tagName === 'u') node.tagName = 'span'
  if (tagName === 'a' && (!properties.href || OTHER_SCHEME.test(String(properties.href)))) {
    node.tagName = 'span'
  }
  if (tagName === 'img') {
    properties.src = properties.src && placePicture(String(properties.src))
    if (!properties.src) node.tagName = 'span'
    if (!properties.src) node.children = [textNode(String(properties.alt ?? ''))]
  }
  mendLists(node)
  splitAtRestarts(node)
  node.children = node.children.filter((child) => child.type === 'text' || isElement(child))
  for (const child of node.children) {
    if (child.type === 'text') child.value = child.value.replaceAll('\u00a0', ' ')
  }
}
