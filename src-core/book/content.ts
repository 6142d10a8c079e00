import type { Element, ElementContent, Properties } from 'hast'
import type { InlineValue, Section } from './model'
import { eachElement, isElement, textNode } from './section/tree'
import type { Position } from '../common/diagnostic'

export function blocksOf({ content }: Pick<Section, 'content'>): ElementContent[] {
  return content.children as ElementContent[]
}

export function withBlocks(section: Section, children: ElementContent[]): Section {
  return { ...section, content: { type: 'root', children } }
}

export function node(tagName: string, properties: Properties, children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children }
}

export function valueNode({ name, formula }: Pick<InlineValue, 'name' | 'formula'>): Element {
  return node('code', { dataValue: '' }, [textNode(`${name ?? ''} = ${formula}`.trim())])
}

/** A copy of the nodes. `swap` may give what stands in an element's place. */
export function rewriteNodes(
  nodes: ElementContent[],
  swap: (element: Element) => ElementContent[] | undefined,
): ElementContent[] {
  return nodes.flatMap((each) =>
    isElement(each)
      ? (swap(each) ?? { ...each, children: rewriteNodes(each.children, swap) })
      : each,
  )
}

/** The properties that place a block in a section which may be in another file. */
export function placementOf(
  { file, line }: Omit<Position, 'column'>,
  section: Section,
): Properties {
  return { dataLine: line - section.line, ...(file === section.file ? {} : { dataFile: file }) }
}

/** Blocks of one section, ready to stand in another. */
export function moveBlocks(nodes: ElementContent[], from: Section, to: Section): ElementContent[] {
  return rewriteNodes(nodes, (element) => {
    const { dataLine, dataFile = from.file, ...rest } = element.properties
    if (dataLine === undefined) return undefined
    const at = { file: String(dataFile), line: from.line + Number(dataLine) }
    return [
      node(
        element.tagName,
        { ...rest, ...placementOf(at, to) },
        moveBlocks(element.children, from, to),
      ),
    ]
  })
}

/** The section's outermost element with one of these tags that starts on a source line. */
export function elementAt(section: Section, at: Position, ...tags: string[]): Element | undefined {
  const { dataLine, dataFile } = placementOf(at, section)
  let found: Element | undefined
  eachElement(blocksOf(section), (element) => {
    const { properties, tagName } = element
    const isThere = properties.dataLine === dataLine && properties.dataFile === dataFile
    if (isThere && tags.includes(tagName)) found ??= element
  })
  return found
}

export function holds(block: ElementContent, test: (element: Element) => boolean): boolean {
  let found = false
  eachElement([block], (element) => (found ||= test(element)))
  return found
}
