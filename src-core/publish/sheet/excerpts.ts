import type { Element, ElementContent } from 'hast'
import type { Section } from '../../book/model'
import { eachElement, element, isElement, textNode } from '../../book/section/tree'
import type { Edition } from '../edition/edition'
import { blocksOf } from '../../reference/passages'
import { hasClass } from '../edition/context'
import { lineKey } from '../../common/diagnostic'

/** The line of each table row and list item in a block of this section. */
export function rowLinesIn(block: ElementContent, section: Section): string[] {
  const lines: string[] = []
  eachElement([block], (node) => {
    if (isRow(node)) lines.push(lineOf(node, section))
  })
  return lines
}

/** The blocks without the rows on these lines, and without any table or list that had only those. */
export function withoutRows(
  blocks: ElementContent[],
  section: Section,
  lines: Set<string>,
): ElementContent[] {
  const isCut = (node: Element): boolean => {
    if (isRow(node)) return lines.has(lineOf(node, section))
    const rows = ['table', 'ol', 'ul'].includes(node.tagName) ? rowLinesIn(node, section) : []
    const body = node.tagName === 'table' ? rows.slice(1) : rows
    return body.length > 0 && body.every((line) => lines.has(line))
  }
  const kept = blocks.map((node) => {
    if (!isElement(node)) return node
    if (isCut(node)) return undefined
    const children = withoutRows(node.children, section, lines)
    return children.length > 0 || node.children.length === 0 ? { ...node, children } : undefined
  })
  return kept.flatMap((node, index) => {
    const follower = blocks.findIndex((other, at) => at > index && isElement(other))
    return !node || (isCaption(node) && !kept[follower]) ? [] : node
  })
}

/** The blocks of a section that hold a row on one of these lines. */
export function blocksWithRows(
  edition: Edition,
  section: Section,
  lines: Set<string>,
): ElementContent[] {
  return blocksOf(edition.contentOf(section)).filter((block) =>
    rowLinesIn(block, section).some((line) => lines.has(line)),
  )
}

export function tag(tagName: string, ...children: (ElementContent | string)[]): Element {
  const nodes = children.map((child) => (typeof child === 'string' ? textNode(child) : child))
  return element(tagName, {}, nodes)
}

export function styled(name: string, node: Element): Element {
  return { ...node, properties: { className: [name] } }
}

function isRow({ tagName }: Element): boolean {
  return tagName === 'tr' || tagName === 'li'
}

function isCaption(node: ElementContent): boolean {
  return isElement(node) && hasClass(node, 'caption')
}

function lineOf({ properties }: Element, section: Section): string {
  const file = String(properties.dataFile ?? section.file)
  return lineKey({ file, line: section.line + Number(properties.dataLine) })
}
