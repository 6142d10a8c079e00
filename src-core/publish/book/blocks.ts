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
import { hasClass } from '../edition/context'
import { readsAsName } from '../../reference/book-names'
import { literal } from './literal'
import { codeSetting, phrases, picture } from './phrases'
import { markupOf, type Series } from './series'
import { anchor, inside, words, type TypesetContext } from './context'
import { table } from './tables'
import { emsOf } from './text-width'

type Setter = (node: Element, setting: TypesetContext) => string | Series

/** Deeper boxes and lists are set flat, since no width is left for them. */
const DEEPEST = 7
/** A box of more lines than this may break between columns. */
const MOST_LINES_KEPT_WHOLE = 16
/** In points. */
const LISTING_SIZE = { usual: 7.2, least: 5 }
/** Of every letter of the code face, in ems, rounded up. */
const LETTER_WIDTH = 0.61
const INSET = { box: 18, list: 14, rung: 8 }

const SETTERS = new Map<string, Setter>(
  Object.entries({
    aside: callout,
    blockquote: (node, setting) => `#quotation[${flow(node.children, inside(setting, INSET.box))}]`,
    dd: (node, setting) => `#pad(left:1em)[${flow(node.children, inside(setting, INSET.list))}]`,
    details: (node, setting) => (hasClass(node, 'rules') ? rules : division)(node, setting),
    hr: () => '#divider()',
    ol: (node, setting) => (hasClass(node, 'ladder') ? ladder : list)(node, setting),
    p: paragraph,
    pre: preformatted,
    table,
    ul: list,
    ...Object.fromEntries('dt summary h1 h2 h3 h4 h5 h6'.split(' ').map((tag) => [tag, subhead])),
  } satisfies Record<string, Setter>),
)

/** Markup for blocks, and for the running text between them. */
export function flow(nodes: ElementContent[], setting: TypesetContext): string {
  let markup = ''
  let from = 0
  nodes.forEach((node, at) => {
    if (!isElement(node) || !holdsBlock(node)) return
    markup += phrases(nodes.slice(from, at), setting) + markupOf(block(node, setting))
    from = at + 1
  })
  return markup + phrases(nodes.slice(from), setting)
}

export function block(node: Element, setting: TypesetContext): string | Series {
  const setter = (setting.depth < DEEPEST && SETTERS.get(node.tagName)) || division
  return setter(node, setting)
}

/** Whether a block only introduces the next. */
export function leadsOn(node: Element, setting: TypesetContext): boolean {
  if (node.tagName === 'hr') return true
  if (node.tagName !== 'p') return SETTERS.get(node.tagName) === subhead
  return isSubhead(node, setting) || rawText(node.children).trimEnd().endsWith(':')
}

export function holdsBlock(node: ElementContent): boolean {
  return isElement(node) && (BLOCKS.has(node.tagName) || node.children.some(holdsBlock))
}

function division(node: Element, setting: TypesetContext): string {
  if (setting.targets.isCalled(node)) return ''
  if (hasClass(node, 'embed'))
    return `#quotation[${flow(node.children, inside(setting, INSET.box))}]`
  return `\n\n${anchor(node, setting)}${flow(node.children, setting)}\n\n`
}

function isSubhead(paragraph: Element, { depth }: TypesetContext): boolean {
  if (hasClass(paragraph, 'caption') || hasClass(paragraph, 'embed-source')) return true
  const shown = withoutSpace(paragraph.children)
  const label = shown.length === 1 && depth === 0 && tagged(shown[0], 'strong', 'b')
  return !!label && readsAsName(plainText([label]))
}

function paragraph(node: Element, setting: TypesetContext): string {
  if (isSubhead(node, setting)) return subhead(node, setting)
  const shown = withoutSpace(node.children)
  if (shown.length > 0 && shown.every((child) => tagged(child, 'img'))) {
    const pictures = shown.filter(isElement).map((image) => picture(image, setting, 'picture'))
    return `\n\n${anchor(node, setting)}${pictures.join('')}\n\n`
  }
  return `\n\n${anchor(node, setting)}${struck(node, flow(node.children, setting))}\n\n`
}

function struck({ properties }: Element, markup: string): string {
  return properties.dataChange === 'removed' ? `#strike[${markup}]` : markup
}

function subhead(node: Element, setting: TypesetContext): string {
  return `#subhead[${anchor(node, setting)}${flow(node.children, setting)}]`
}

function callout(node: Element, setting: TypesetContext): string {
  const within = inside(setting, INSET.box)
  const [first, ...rest] = node.children
  const title = isElement(first) && hasClass(first, 'callout-title') ? first : undefined
  const head = title ? `[${anchor(title, within)}${flow(title.children, within)}]` : 'none'
  const kind = literal(String(node.properties.dataCallout ?? 'note'))
  const body = flow(title ? rest : node.children, within)
  const untitled = 'dataUntitled' in node.properties ? ',titled:false' : ''
  return `#callout(${kind},${head},${!isShort(node, within)}${untitled})[${body}]`
}

function isShort(node: Element, { room, size }: TypesetContext): boolean {
  let lines = (emsOf(rawText(node.children)) * size) / room
  eachElement(node.children, ({ tagName, properties }) => {
    if (tagName === 'img' || tagName === 'pre' || 'dataFootnoteRef' in properties) lines = Infinity
    else if (tagName === 'br' || BLOCKS.has(tagName)) lines += 1
  })
  return lines <= MOST_LINES_KEPT_WHOLE
}

function item(node: Element, children: ElementContent[], setting: TypesetContext): string {
  return `[${anchor(node, setting)}${struck(node, flow(children, setting).trim())}]`
}

function list(node: Element, setting: TypesetContext): Series {
  const within = inside(setting, INSET.list)
  let number = Number(node.properties.start ?? 1) - 1
  const items = withoutSpace(node.children).map((child) => {
    const entry = tagged(child, 'li')
    const body = entry ? item(entry, entry.children, within) : `[${flow([child], within)}]`
    if (node.tagName === 'ul') return body
    number = Number(entry?.properties.value ?? number + 1)
    return Number.isSafeInteger(number) && number >= 0 ? `enum.item(${number})${body}` : body
  })
  const plain = node.tagName === 'ul' ? 'list' : 'enum'
  const style = hasClass(node, 'terms') && setting.depth === 0 ? 'term-list' : plain
  return { title: '', open: `#${style}(`, parts: items, fewest: 1 }
}

function ladder(node: Element, setting: TypesetContext): Series {
  const rungs = childrenTagged(node, 'li').map((rung) => {
    const [dots, ...text] = rung.children
    const { dataRating, dataTop } = tagged(dots, 'span')?.properties ?? {}
    const within = inside(setting, INSET.rung * (Number(dataTop) + 1))
    return `dots(${Number(dataRating)},${Number(dataTop)}),${item(rung, text, within)}`
  })
  return { title: '', open: '#ladder(', parts: rungs, fewest: 2 }
}

function rules(node: Element, setting: TypesetContext): string {
  const lines = childrenTagged(node, 'div').flatMap(({ children }) => children)
  return listing(
    lines.map((line) => rawText([line])),
    setting,
  )
}

/** It may be a map or a chart, which wrapping would ruin, so it shrinks if that keeps it whole. */
function preformatted(node: Element, setting: TypesetContext): string {
  const lines = rawText(node.children).trimEnd().replaceAll('\t', '    ').split('\n')
  const longest = lines.reduce((most, line) => Math.max(most, line.trimEnd().length), 1)
  const size = Math.min(LISTING_SIZE.usual, (setting.room - INSET.box) / (longest * LETTER_WIDTH))
  return size < LISTING_SIZE.least
    ? listing(lines, setting)
    : listing(lines, setting, size, longest)
}

function listing(
  lines: string[],
  setting: TypesetContext,
  size = LISTING_SIZE.usual,
  deepest = 12,
): string {
  const within = codeSetting(inside(setting, INSET.box))
  const set = lines.map((typed) => {
    const line = typed.replaceAll('\t', '    ')
    const indent = Math.min(line.search(/\S|$/), deepest)
    return `(${indent},[${words(line.trim() || ' ', within)}])`
  })
  return `#listing(${size.toFixed(2)}pt,${set.join(',')})`
}
