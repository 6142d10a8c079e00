import type { Element, ElementContent, Node, Properties, Text } from 'hast'

export const HEADING = /^h[1-6]$/

/** Elements that stand on lines of their own. */
export const BLOCKS = new Set(
  (
    'aside blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p ' +
    'pre section summary table tr ul'
  ).split(' '),
)

/** A new element, placed where `origin` is in the source. */
export function element(
  tagName: string,
  properties: Properties,
  children: ElementContent[],
  origin?: Pick<Node, 'position'>,
): Element {
  return { type: 'element', tagName, properties, children, position: origin?.position }
}

/** A copy of a finished element with other content. Spreading takes several times as long. */
export function withChildren(
  { tagName, properties }: Element,
  children: ElementContent[],
): Element {
  return { type: 'element', tagName, properties, children }
}

export function textNode(value: string): Text {
  return { type: 'text', value }
}

export function isElement(node: ElementContent | undefined): node is Element {
  return node?.type === 'element'
}

/** The node, if it is an element with one of these tags. */
export function tagged(node: ElementContent | undefined, ...tags: string[]): Element | undefined {
  return isElement(node) && tags.includes(node.tagName) ? node : undefined
}

export function childrenTagged(parent: Element, ...tags: string[]): Element[] {
  return parent.children.filter(isElement).filter(({ tagName }) => tags.includes(tagName))
}

export function isSpace(node: ElementContent): boolean {
  return node.type === 'text' && node.value.trim() === ''
}

export function withoutSpace(nodes: ElementContent[]): ElementContent[] {
  return nodes.filter((node) => !isSpace(node))
}

/** Visits elements in reading order, each before its children. */
export function eachElement(nodes: ElementContent[], visit: (node: Element) => void): void {
  for (const node of nodes) {
    if (!isElement(node)) continue
    visit(node)
    eachElement(node.children, visit)
  }
}

/** The words of the nodes as typed. `standIn` may give the text for an element. */
export function rawText(
  nodes: ElementContent[],
  standIn?: (node: Element) => string | undefined,
): string {
  let text = ''
  for (const node of nodes) {
    if (node.type === 'text') text += node.value
    else if (isElement(node)) text += standIn?.(node) ?? elementText(node, standIn)
  }
  return text
}

/** The words of the nodes on one trimmed line. */
export function plainText(...args: Parameters<typeof rawText>): string {
  return rawText(...args)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
}

function elementText(node: Element, standIn: Parameters<typeof rawText>[1]): string {
  const { tagName, properties } = node
  if (tagName === 'br') return '\n'
  if (tagName === 'img') return String(properties.alt ?? '')
  if ('dataFootnoteRef' in properties) return ''
  const text = rawText(node.children, standIn)
  return BLOCKS.has(tagName) || tagName === 'td' || tagName === 'th' ? ` ${text} ` : text
}

/** A paragraph cut into one paragraph for each typed line. It is not changed itself. */
export function linesOf(paragraph: Element): Element[] {
  const { line = 1, column = 1 } = paragraph.position?.start ?? {}
  const lines: Element[] = []
  const startLine = (at: number): Element => {
    const start = { line: at, column }
    const started = element('p', {}, [], { position: { start, end: start } })
    lines.push(started)
    return started
  }
  let at = line
  let current = startLine(at)
  for (const node of paragraph.children) {
    at = node.position?.start.line ?? at
    if (tagged(node, 'br')) current = startLine(at)
    else if (node.type !== 'text') current.children.push(node)
    else {
      node.value.split('\n').forEach((value, index) => {
        if (index > 0) current = startLine(++at)
        if (value !== '') current.children.push(textNode(value))
      })
    }
  }
  return lines.filter(({ children }) => !children.every(isSpace))
}

/** The content of the lines as one paragraph's, with a copy of `between` between each two. */
export function joinLines(lines: Element[], between: ElementContent): ElementContent[] {
  return lines.flatMap(({ children }, index) => (index ? [{ ...between }, ...children] : children))
}

/** The nodes without the first `length` characters of the text that opens them. */
export function afterText(nodes: ElementContent[], length: number): ElementContent[] {
  const [first, ...rest] = nodes
  return first?.type === 'text' ? [textNode(first.value.slice(length)), ...rest] : nodes
}

/** The text that opens the nodes, or '' if an element does. */
export function openingText([first]: ElementContent[]): string {
  return first?.type === 'text' ? first.value : ''
}
