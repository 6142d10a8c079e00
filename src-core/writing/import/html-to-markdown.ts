import type { Element } from 'hast'
import type { Root } from 'mdast'
import rehypeParse from 'rehype-parse'
import rehypeRemark from 'rehype-remark'
import { unified } from 'unified'
import { NestingError, withinNestingLimit } from '../../book/markdown/nesting'
import { eachElement, element, isElement, textNode } from '../../book/section/tree'
import { UserError } from '../../common/user-error'
import { countDropped, type Dropped } from './dropped'
import { mendDefinitions, mendTable } from './html/data-shapes'
import { findFootnotes, footnoteDefinition, markFootnotes, type Footnote } from './html/footnotes'
import { removeHidden } from './html/hidden-elements'
import { raisedOrLowered, sizedPicture } from './html/inline-marks'
import { mendInnerLinks } from './html/inner-links'
import { numberedItem, splitAtRestarts } from './html/list-numbers'
import { mendLists } from './html/office-lists'
import { readStyles } from './html/page-styles'
import { readTitles, type PageTitles } from './html/page-title'
import { tagStyledText } from './html/styled-text'
import { tidyPhrasing } from './html/tidy-phrasing'
import { writeMarkdown } from './write-markdown'

/** Gives the address that a picture will have in the book. Without one, its description stays. */
export type PlacePicture = (src: string) => string | undefined

const processor = unified()
  .use(rehypeParse)
  .use(rehypeRemark, {
    handlers: {
      li: numberedItem,
      img: sizedPicture,
      sup: raisedOrLowered,
      sub: raisedOrLowered,
      footnote: footnoteDefinition,
    },
  })
  .freeze()

/** Elements that a book has no form for. */
const UNKEPT = new Map<string, keyof Dropped>([
  ['math', 'equation'],
  ['svg', 'drawing'],
  ['canvas', 'drawing'],
  ['embed', 'media'],
  ['object', 'media'],
  ['iframe', 'media'],
  ['u', 'styling'],
])

const OTHER_SCHEME = /^\s*(?!https?:|mailto:)[a-z][\w+.-]*:/i
const keepAddress: PlacePicture = (src) => (OTHER_SCHEME.test(src) ? undefined : src)

/**
 * A whole page as a book's Markdown, with its footnotes at the end. What is left out is added to
 * `dropped`. Throws `UserError` if the HTML nests too deeply.
 */
export function pageToMarkdown(
  html: string,
  placePicture: PlacePicture,
  dropped: Dropped,
): { markdown: string; titles: PageTitles } {
  const page = parsePage(html)
  const markdown = convert(page, placePicture, findFootnotes(page), dropped)
  return { markdown, titles: readTitles(page) }
}

/**
 * The same for a clipboard's HTML, with no final line end. It gets no footnotes, whose numbers
 * could clash with those of the text that it joins.
 */
export function htmlToMarkdown(html: string, placePicture = keepAddress): string {
  return treeToMarkdown(parsePage(html), placePicture)
}

/** The same for the children of an element, which it changes. */
export function treeToMarkdown(page: Element, placePicture = keepAddress): string {
  return convert(page, placePicture, [], {})
}

function convert(
  page: Element,
  placePicture: PlacePicture,
  notes: Footnote[],
  dropped: Dropped,
): string {
  const styles = readStyles(page)
  removeHidden(page, styles, dropped)
  markFootnotes(page, notes)
  tagStyledText(page.children, styles)
  mendInnerLinks(page, dropped)
  eachElement([page], (node) => mend(node, placePicture, dropped))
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

function mend(node: Element, placePicture: PlacePicture, dropped: Dropped): void {
  const { tagName, properties } = node
  const unkept = UNKEPT.get(tagName)
  if (unkept) countDropped(dropped, unkept)
  if (tagName === 'table') Object.assign(node, mendTable(node))
  if (tagName === 'dl') mendDefinitions(node)
  // Markdown has no underline, and word processors underline every link.
  if (tagName === 'u') node.tagName = 'span'
  if (tagName === 'a' && (!properties.href || OTHER_SCHEME.test(String(properties.href)))) {
    node.tagName = 'span'
    if (properties.href) countDropped(dropped, 'link')
  }
  if (tagName === 'img') {
    properties.src = properties.src && placePicture(String(properties.src))
    if (!properties.src) {
      Object.assign(node, element('span', {}, [textNode(String(properties.alt ?? ''))]))
      countDropped(dropped, 'picture')
    }
  }
  mendLists(node)
  splitAtRestarts(node)
  node.children = node.children.filter((child) => child.type === 'text' || isElement(child))
  for (const child of node.children) {
    if (child.type === 'text') child.value = child.value.replaceAll('\u00a0', ' ')
  }
}
