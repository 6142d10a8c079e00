import type { Element, ElementContent } from 'hast'
import { isElement, plainText, rawText } from '../../book/section/tree'
import { hasClass } from '../edition/context'
import { literal, optional } from './literal'
import { words, type TypesetContext } from './context'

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
/** In plain text a change of face looks the same as these elements, and is quicker to set. */
const FACES = new Map<string | undefined, string>([
  ['strong', 'bold'],
  ['emph', 'italic'],
])
const CODE = new Set(['code', 'kbd', 'samp', 'tt'])
/** Typst refuses styles that are nested without end. */
const MOST_STYLES = 6
const LONGEST_ADDRESS = 2000
const POINTS_PER_PIXEL = 0.75
/** In these scripts the end of a typed line is no space. */
const UNSPACED_LINE_END = /(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])/g

/** Markup for running text. Spaces collapse as they do on a web page. */
export function phrases(nodes: ElementContent[], setting: TypesetContext): string {
  let afterSpace = true

  function all(children: ElementContent[], styles: number): string {
    let markup = ''
    for (const node of children) {
      if (isElement(node)) markup += one(node, styles)
      else if (node.type === 'text') markup += spaced(node.value)
    }
    return markup
  }

  function spaced(typed: string): string {
    let text = typed.replace(UNSPACED_LINE_END, '').replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' ')
    if (afterSpace && text.startsWith(' ')) text = text.slice(1)
    if (text !== '') afterSpace = text.endsWith(' ')
    return words(text, setting)
  }

  function one(node: Element, styles: number): string {
    const whole = atom(node, setting)
    if (whole !== undefined) {
      afterSpace = node.tagName === 'br'
      return whole
    }
    const body = all(node.children, styles + 1)
    if (body === '' || styles >= MOST_STYLES) return body
    if (node.tagName === 'a') return link(node, body, setting)
    const named = styleOf(node)
    const style = (setting.depth === 0 && FACES.get(named)) || named
    return style ? `#${style}[${body}]` : body
  }

  return all(nodes, 0)
}

function styleOf(node: Element): string | undefined {
  if (node.properties.dataChange === 'removed') return 'strike'
  if (node.properties.dataChange) return 'marked'
  return hasClass(node, 'missing-image') ? 'missing-picture' : STYLES.get(node.tagName)
}

/** An element that is set as a whole, and not from its children. */
function atom(node: Element, setting: TypesetContext): string | undefined {
  const { tagName, properties, children } = node
  if (tagName === 'br') return '#linebreak()'
  if (tagName === 'img') return picture(node, setting, 'inline-picture')
  if (tagName === 'input') return `#tick-box(${Boolean(properties.checked)})`
  if (CODE.has(tagName)) return `#code[${words(plainText(children), codeSetting(setting))}]`
  if ('dataFootnoteRef' in properties) return footnote(node, setting)
  if (hasClass(node, 'bar')) return `#bar(${Number(properties.dataShare)})`
  return undefined
}

/** Every letter of the code face is as wide as a capital of the text's. */
export function codeSetting(setting: TypesetContext): TypesetContext {
  return { ...setting, room: setting.room * 0.6 }
}

export function picture({ properties }: Element, setting: TypesetContext, shape: string): string {
  const description = String(properties.alt ?? '')
  const path = setting.picture(String(properties.dataBookPath))
  if (!path) return `#missing-picture[${words(description || 'Picture not in the book', setting)}]`
  const asked = Number(properties.width) * POINTS_PER_PIXEL
  const width = asked > 0 && asked < setting.room ? `${asked.toFixed(1)}pt` : 'auto'
  const room = `${Math.max(1, setting.room).toFixed(1)}pt`
  return `#${shape}(${literal(path)},${optional(description || undefined)},${width},${room})`
}

function link(node: Element, body: string, { targets }: TypesetContext): string {
  const { href, dataAuto } = node.properties
  if (typeof href !== 'string' || href === '') return body
  if (hasClass(node, 'external')) {
    return href.length > LONGEST_ADDRESS ? body : `#web(${literal(href)})[${body}]`
  }
  return `#${dataAuto === undefined ? 'refer' : 'term'}(${optional(targets.of(node))})[${body}]`
}

function footnote(mark: Element, setting: TypesetContext): string {
  const { targets, footnotes, tableNotes } = setting
  const note = targets.footnoteOf(mark)
  if (!note || !footnotes) return `#super[${words(rawText(mark.children), setting)}]`
  if (tableNotes) {
    if (!tableNotes.includes(note)) tableNotes.push(note)
    return `#note-mark(${tableNotes.indexOf(note) + 1})`
  }
  const known = footnotes.get(note)
  if (known) return `#footnote(label(${known}))`
  const name = literal(`${setting.chapterId}:note:${footnotes.size}`)
  footnotes.set(note, name)
  return `#footnote[${noteText(note, setting)}]#label(${name})`
}

export function noteText({ children }: Element, setting: TypesetContext): string {
  return setting.flow(withoutLabel(children), { ...setting, footnotes: undefined }).trimEnd()
}

/** Typst numbers the footnotes itself. */
function withoutLabel(nodes: ElementContent[]): ElementContent[] {
  const at = nodes.findIndex(isElement)
  const first = nodes[at] as Element | undefined
  if (first?.tagName !== 'p') return nodes.slice(at + 1)
  return [...first.children.slice(1), ...nodes.slice(at + 1)]
}
