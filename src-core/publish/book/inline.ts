import type { Element, ElementContent } from 'hast'
import { isElement, plainText, rawText } from '../../book/section/tree'
import { hasClass } from '../edition/context'
import { typstString, stringOrNone } from './typst-values'
import { textMarkup, type TypesetContext } from './context'

const STYLES = new Map(
  Object.entries({
    b: 'strong',
    strong: 'strong',
    cite: 'emph',
    em: 'emph',
    i: 'emph',
    var: 'emph',
    del: 'strike',
    s: 'strike',
    strike: 'strike',
    ins: 'underline',
    u: 'underline',
    mark: 'marked',
    small: 'smaller',
    sub: 'sub',
    sup: 'super',
  }),
)
const CODE = new Set(['code', 'kbd', 'samp', 'tt'])
/** Typst refuses styles that are nested without end. */
const MOST_STYLES = 6
const LONGEST_ADDRESS = 2000
const POINTS_PER_PIXEL = 0.75
/** Chinese and Japanese put no spaces between words, so a line break there adds none. */
const UNSPACED_LINE_END = /(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])/g

/** Markup for inline content. Spaces collapse as they do on a web page. */
export function inlineMarkup(nodes: ElementContent[], context: TypesetContext): string {
  let afterSpace = true

  function nodesMarkup(children: ElementContent[], styles: number): string {
    let markup = ''
    for (const node of children) {
      if (isElement(node)) markup += elementMarkup(node, styles)
      else if (node.type === 'text') markup += collapseSpaces(node.value)
    }
    return markup
  }

  function collapseSpaces(typed: string): string {
    let text = typed.replace(UNSPACED_LINE_END, '').replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' ')
    if (afterSpace && text.startsWith(' ')) text = text.slice(1)
    if (text !== '') afterSpace = text.endsWith(' ')
    return textMarkup(text, context)
  }

  function elementMarkup(node: Element, styles: number): string {
    const whole = leafMarkup(node, context)
    if (whole !== undefined) {
      afterSpace = node.tagName === 'br'
      return whole
    }
    const body = nodesMarkup(node.children, styles + 1)
    if (body === '' || styles >= MOST_STYLES) return body
    if (node.tagName === 'a') return link(node, body, context)
    const style = styleOf(node)
    return style ? `#${style}[${body}]` : body
  }

  return nodesMarkup(nodes, 0)
}

function styleOf(node: Element): string | undefined {
  if (node.properties.dataChange === 'removed') return 'strike'
  if (node.properties.dataChange) return 'marked'
  const standsForPicture = hasClass(node, 'missing-image') || 'dataIcon' in node.properties
  return standsForPicture ? 'missing-picture' : STYLES.get(node.tagName)
}

/** Markup for an element whose children need none of their own. Others give nothing. */
function leafMarkup(node: Element, context: TypesetContext): string | undefined {
  const { tagName, properties, children } = node
  if (tagName === 'br') return '#linebreak()'
  if (tagName === 'img') return picture(node, context, 'inline-picture')
  if (tagName === 'input') return `#tick-box(${Boolean(properties.checked)})`
  if (CODE.has(tagName))
    return `#code[${textMarkup(plainText(children), { ...context, font: context.fonts.code })}]`
  if ('dataFootnoteRef' in properties) return footnote(node, context)
  if (hasClass(node, 'bar')) return `#bar(${Number(properties.dataShare)})`
  return undefined
}

export function picture({ properties }: Element, context: TypesetContext, shape: string): string {
  const description = String(properties.alt ?? '')
  const path = context.picture(String(properties.dataBookPath))
  if (!path)
    return `#missing-picture[${textMarkup(description || 'Picture not in the book', context)}]`
  const share = Number(properties.dataPercent) / 100
  const asked = share ? share * context.availableWidth : Number(properties.width) * POINTS_PER_PIXEL
  const width = asked > 0 && asked <= context.availableWidth ? `${asked.toFixed(1)}pt` : 'auto'
  const availableWidth = `${Math.max(1, context.availableWidth).toFixed(1)}pt`
  return `#${shape}(${typstString(path)},${stringOrNone(description || undefined)},${width},${availableWidth}${heightOf(properties)})`
}

/** With a width as well, the height would stretch the picture. */
function heightOf({ width, height, dataPercent, dataIcon }: Element['properties']): string {
  if (dataIcon !== undefined) return ',height:1em'
  const points = Number(height) * POINTS_PER_PIXEL
  return points > 0 && !width && !dataPercent ? `,height:${points.toFixed(1)}pt` : ''
}

function link(node: Element, body: string, { anchors }: TypesetContext): string {
  const { href, dataAuto } = node.properties
  if (typeof href !== 'string' || href === '') return body
  if (hasClass(node, 'external')) {
    return href.length > LONGEST_ADDRESS ? body : `#web-link(${typstString(href)})[${body}]`
  }
  return `#${dataAuto === undefined ? 'page-link' : 'term-link'}(${stringOrNone(anchors.targetOf(node))})[${body}]`
}

function footnote(mark: Element, context: TypesetContext): string {
  const { anchors, footnotes, tableNotes } = context
  const note = anchors.footnoteOf(mark)
  if (!note || !footnotes) return `#super[${textMarkup(rawText(mark.children), context)}]`
  if (tableNotes) {
    if (!tableNotes.includes(note)) tableNotes.push(note)
    return `#note-mark(${tableNotes.indexOf(note) + 1})`
  }
  const known = footnotes.get(note)
  if (known) return `#footnote(label(${known}))`
  const name = typstString(`${context.chapterId}:note:${footnotes.size}`)
  footnotes.set(note, name)
  return `#footnote[${footnoteMarkup(note, context)}]#label(${name})`
}

export function footnoteMarkup({ children }: Element, context: TypesetContext): string {
  return context
    .contentMarkup(withoutLabel(children), { ...context, footnotes: undefined })
    .trimEnd()
}

/** Typst numbers the footnotes itself. */
function withoutLabel(nodes: ElementContent[]): ElementContent[] {
  const at = nodes.findIndex(isElement)
  const first = nodes[at] as Element | undefined
  if (first?.tagName !== 'p') return nodes.slice(at + 1)
  return [...first.children.slice(1), ...nodes.slice(at + 1)]
}
