import type { Element, ElementContent } from 'hast'
import { isGmName, isGmTitle } from '../secrets/gm-names'
import { afterText, element, HEADING, isElement, isSpace, openingText } from './tree'
import { plainText, tagged, textNode, withoutSpace } from './tree'

const MARKER = /^\[!\s*([\p{L}\p{N}_ -]+?)\s*(?:\|[^\]]*)?\][+-]?:?[ \t]*(?:#{1,6}[ \t]+)?/u
const KIND_NAMES = new Map([
  ['gm', 'For the GM'],
  ['parent', 'Parent game'],
  ['descriptive', 'Read aloud'],
  ['read-aloud', 'Read aloud'],
  ['statblock', 'Stat block'],
  ['tldr', 'In short'],
  ['faq', 'FAQ'],
])

/** Turns a quote that opens with `[!kind]`, or another tool's box, into a titled `aside`. */
export function markCallout(quote: Element): void {
  const blocks = withoutSpace(quote.children)
  const [first, ...rest] = blocks
  const paragraph = isElement(first) && HEADING.test(first.tagName) ? first : tagged(first, 'p')
  const words = unemphasised(paragraph?.children ?? [])
  const marker = MARKER.exec(openingText(words))
  if (paragraph && marker) {
    const [title, body] = cutFirstLine(afterText(words, marker[0].length))
    const start = { line: (paragraph.position?.start.line ?? 0) + 1, column: 1 }
    const opening = element('p', {}, body, { position: { start, end: start } })
    becomeCallout(quote, marker[1] ?? '', title, body.every(isSpace) ? rest : [opening, ...rest])
  } else if (typeof quote.properties.dataBox === 'string') {
    const titled = isElement(first) && HEADING.test(first.tagName)
    const title = titled ? first.children : []
    becomeCallout(quote, quote.properties.dataBox, title, titled ? rest : blocks)
  }
}

/** A cell or a list item that opens with `[!gm]` is shown as the GM's, and named without the marker. */
export function markGmItem(item: Element): void {
  const holder = tagged(withoutSpace(item.children)[0], 'p') ?? item
  const [typed, kind = ''] = MARKER.exec(openingText(holder.children)) ?? []
  if (typed === undefined || !isGmName(kind)) return
  holder.children = afterText(holder.children, typed.length)
  Object.assign(item.properties, { dataForGm: '', title: KIND_NAMES.get('gm') })
}

/** Without the bold or italics that they open with. A marker typed so must still hide a secret. */
function unemphasised(nodes: ElementContent[]): ElementContent[] {
  const emphasis = tagged(nodes[0], 'strong', 'em', 'b', 'i')
  return emphasis ? unemphasised([...emphasis.children, ...nodes.slice(1)]) : nodes
}

function becomeCallout(
  quote: Element,
  written: string,
  title: ElementContent[],
  body: ElementContent[],
): void {
  const kind = isGmName(written) || isGmTitle(plainText(title)) ? 'gm' : written.toLowerCase()
  const kindName = KIND_NAMES.get(kind) ?? kind.charAt(0).toUpperCase() + kind.slice(1)
  const isUntitled = title.every(isSpace)
  const shown = isUntitled ? [textNode(kindName)] : title
  const { id, dataWide } = quote.properties
  quote.tagName = 'aside'
  quote.properties = {
    dataCallout: kind,
    ...(id && { id }),
    ...(dataWide === '' && { dataWide }),
    ...(isUntitled && { dataUntitled: '' }),
  }
  quote.children = [element('p', { className: ['callout-title'] }, shown, quote), ...body]
}

function cutFirstLine(nodes: ElementContent[]): [ElementContent[], ElementContent[]] {
  const index = nodes.findIndex((node) => node.type === 'text' && node.value.includes('\n'))
  if (index < 0) return [nodes, []]
  const rest = nodes.slice(index)
  const [lineEnd = ''] = openingText(rest).split('\n', 1)
  const before = nodes.slice(0, index).filter((node) => !tagged(node, 'br'))
  return [[...before, textNode(lineEnd)], afterText(rest, lineEnd.length + 1)]
}
