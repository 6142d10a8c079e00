import type { Element, ElementContent } from 'hast'
import {
  BLOCKS,
  childrenTagged,
  eachElement,
  isElement,
  plainText,
  rawText,
  tagged,
  withoutSpace,
} from '../../book/section/tree'
import { STAT_BLOCK } from '../../book/section/entry/find-entries'
import { hasClass } from '../edition/context'
import { readsAsName } from '../../reference/book-names'
import { typstString } from './typst-values'
import { inlineMarkup, picture } from './inline'
import { markupOf, type Splittable } from './splittable'
import { anchorMarkup, nestedContext, textMarkup, type TypesetContext } from './context'
import { statMarkup } from './stat-markup'
import { table } from './tables'
import { emsOf } from './text-width'

type BlockWriter = (node: Element, context: TypesetContext) => string | Splittable

/** Boxes and lists nested deeper than this print as plain paragraphs, since no width is left. */
const MAX_DEPTH = 7
/** A box of more lines than this may break between columns. */
const MOST_LINES_KEPT_WHOLE = 16
/** In points. */
const LISTING_SIZE = { usual: 7.2, least: 5 }
const INSET = { box: 18, list: 14, rung: 8 }

const BLOCK_WRITERS = new Map<string, BlockWriter>(
  Object.entries({
    aside: callout,
    blockquote: (node, context) =>
      `#quotation[${contentMarkup(node.children, nestedContext(context, INSET.box))}]`,
    dd: (node, context) =>
      `#pad(..at-start(1em))[${contentMarkup(node.children, nestedContext(context, INSET.list))}]`,
    details: (node, context) => (hasClass(node, 'rules') ? rules : division)(node, context),
    hr: () => '#divider()',
    ol: (node, context) => (hasClass(node, 'ladder') ? ladder : list)(node, context),
    p: paragraph,
    pre: preformatted,
    table,
    ul: list,
    ...Object.fromEntries('dt summary h1 h2 h3 h4 h5 h6'.split(' ').map((tag) => [tag, subhead])),
  } satisfies Record<string, BlockWriter>),
)

/** Typst markup for any mix of blocks and inline content. */
export function contentMarkup(nodes: ElementContent[], context: TypesetContext): string {
  let markup = ''
  let from = 0
  nodes.forEach((node, at) => {
    if (!isElement(node) || !holdsBlock(node)) return
    markup += inlineMarkup(nodes.slice(from, at), context) + markupOf(blockMarkup(node, context))
    from = at + 1
  })
  return markup + inlineMarkup(nodes.slice(from), context)
}

export function blockMarkup(node: Element, context: TypesetContext): string | Splittable {
  const write = (context.depth < MAX_DEPTH && BLOCK_WRITERS.get(node.tagName)) || division
  return (context.isInEntry ? statMarkup(node, context) : undefined) ?? write(node, context)
}

/** True of a subheading, a rule, and a paragraph that ends in a colon. */
export function introducesNext(node: Element, context: TypesetContext): boolean {
  if (node.tagName === 'hr') return true
  if (node.tagName !== 'p') return BLOCK_WRITERS.get(node.tagName) === subhead
  return isSubhead(node, context) || rawText(node.children).trimEnd().endsWith(':')
}

export function holdsBlock(node: ElementContent): boolean {
  return isElement(node) && (BLOCKS.has(node.tagName) || node.children.some(holdsBlock))
}

function division(node: Element, context: TypesetContext): string {
  if (context.anchors.isReferenced(node)) return ''
  if (hasClass(node, 'embed'))
    return `#quotation[${contentMarkup(node.children, nestedContext(context, INSET.box))}]`
  return `\n\n${anchorMarkup(node, context)}${contentMarkup(node.children, context)}\n\n`
}

function isSubhead(paragraph: Element, { depth }: TypesetContext): boolean {
  if (hasClass(paragraph, 'caption') || hasClass(paragraph, 'embed-source')) return true
  const shown = withoutSpace(paragraph.children)
  const label = shown.length === 1 && depth === 0 && tagged(shown[0], 'strong', 'b')
  return !!label && readsAsName(plainText([label]))
}

function paragraph(node: Element, context: TypesetContext): string {
  if (isSubhead(node, context)) return subhead(node, context)
  const shown = withoutSpace(node.children)
  if (shown.length > 0 && shown.every((child) => tagged(child, 'img'))) {
    const pictures = shown.filter(isElement).map((image) => picture(image, context, 'picture'))
    return `\n\n${anchorMarkup(node, context)}${pictures.join('')}\n\n`
  }
  return `\n\n${anchorMarkup(node, context)}${struck(node, contentMarkup(node.children, context))}\n\n`
}

function struck({ properties }: Element, markup: string): string {
  return properties.dataChange === 'removed' ? `#strike[${markup}]` : markup
}

function subhead(node: Element, context: TypesetContext): string {
  return `#subhead[${anchorMarkup(node, context)}${contentMarkup(node.children, context)}]`
}

function callout(node: Element, context: TypesetContext): string {
  const isInEntry = node.properties.dataCallout === STAT_BLOCK
  const within = { ...nestedContext(context, INSET.box), font: context.fonts.label, isInEntry }
  const [first, ...rest] = node.children
  const title = isElement(first) && hasClass(first, 'callout-title') ? first : undefined
  const head = title
    ? `[${anchorMarkup(title, within)}${contentMarkup(title.children, within)}]`
    : 'none'
  const kind = typstString(String(node.properties.dataCallout ?? 'note'))
  const body = contentMarkup(title ? rest : node.children, within)
  const untitled = 'dataUntitled' in node.properties ? ',titled:false' : ''
  return `#callout(${kind},${head},${!isShort(node, within)}${untitled})[${body}]`
}

function isShort(node: Element, { availableWidth, size, font }: TypesetContext): boolean {
  let lines = (emsOf(rawText(node.children), font) * size) / availableWidth
  eachElement(node.children, ({ tagName, properties }) => {
    if (tagName === 'img' || tagName === 'pre' || 'dataFootnoteRef' in properties) lines = Infinity
    else if (tagName === 'br' || BLOCKS.has(tagName)) lines += 1
  })
  return lines <= MOST_LINES_KEPT_WHOLE
}

function item(node: Element, children: ElementContent[], context: TypesetContext): string {
  return `[${anchorMarkup(node, context)}${struck(node, contentMarkup(children, context).trim())}]`
}

function list(node: Element, context: TypesetContext): Splittable {
  const within = nestedContext(context, INSET.list)
  let number = Number(node.properties.start ?? 1) - 1
  const items = withoutSpace(node.children).map((child) => {
    const entry = tagged(child, 'li')
    const body = entry ? item(entry, entry.children, within) : `[${contentMarkup([child], within)}]`
    if (node.tagName === 'ul') return body
    number = Number(entry?.properties.value ?? number + 1)
    return Number.isSafeInteger(number) && number >= 0 ? `enum.item(${number})${body}` : body
  })
  const plain = node.tagName === 'ul' ? 'list' : 'enum'
  const style = hasClass(node, 'terms') && context.depth === 0 ? 'term-list' : plain
  return { title: '', open: `#${style}(`, parts: items, fewestParts: 1 }
}

function ladder(node: Element, context: TypesetContext): Splittable {
  const rungs = childrenTagged(node, 'li').map((rung) => {
    const [dots, ...text] = rung.children
    const { dataRating, dataTop } = tagged(dots, 'span')?.properties ?? {}
    const within = nestedContext(context, INSET.rung * (Number(dataTop) + 1))
    return `dots(${Number(dataRating)},${Number(dataTop)}),${item(rung, text, within)}`
  })
  return { title: '', open: '#ladder(', parts: rungs, fewestParts: 2 }
}

function rules(node: Element, context: TypesetContext): string {
  const lines = childrenTagged(node, 'div').flatMap(({ children }) => children)
  return listing(
    lines.map((line) => rawText([line])),
    context,
  )
}

/** Wrapping would ruin a map drawn in letters, so the type shrinks if that keeps every line whole. */
function preformatted(node: Element, context: TypesetContext): string {
  const lines = rawText(node.children).trimEnd().replaceAll('\t', '    ').split('\n')
  const longest = lines.reduce((most, line) => Math.max(most, line.trimEnd().length), 1)
  const size = Math.min(
    LISTING_SIZE.usual,
    (context.availableWidth - INSET.box) / (longest * context.fonts.code.capital + 1),
  )
  return size < LISTING_SIZE.least
    ? listing(lines, context)
    : listing(lines, context, size, longest)
}

function listing(
  lines: string[],
  context: TypesetContext,
  size = LISTING_SIZE.usual,
  deepest = 12,
): string {
  const within = { ...nestedContext(context, INSET.box), size, font: context.fonts.code }
  const set = lines.map((typed) => {
    const line = typed.replaceAll('\t', '    ')
    const indent = Math.min(line.search(/\S|$/), deepest)
    return `(${indent},[${textMarkup(line.trim() || ' ', within)}])`
  })
  return `#listing(${size.toFixed(2)}pt,${set.join(',')})`
}
