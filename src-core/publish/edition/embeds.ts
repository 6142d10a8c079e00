import type { Element, ElementContent } from 'hast'
import type { Section } from '../../book/model'
import { holds } from '../../book/content'
import { eachElement, element, isElement, isSpace, tagged, textNode } from '../../book/section/tree'
import { sectionsById } from '../../book/lineage'
import type { ResolveContext } from './context'

/** A longer passage stays a link: it would bury the text that embeds it. */
const MOST_LINES = 400

/** Splits a paragraph at its embeds, and puts the embedded text in their place. */
export function expandEmbeds(paragraph: Element, context: ResolveContext): Element | undefined {
  const shown = paragraph.children.map((node) => isElement(node) && embedOf(node, context))
  if (!shown.some(Boolean)) return undefined
  const blocks: Element[] = []
  paragraph.children.forEach((node, at) => {
    const open = tagged(blocks.at(-1), 'p')
    if (shown[at]) blocks.push(shown[at])
    else if (open) open.children.push(node)
    else if (!isSpace(node)) blocks.push(element('p', {}, [node]))
  })
  return element('div', paragraph.properties, blocks)
}

function embedOf(link: Element, { book, section, embedded }: ResolveContext): Element | undefined {
  const { dataEmbed, href, dataTargetLine: line } = link.properties
  if (dataEmbed === undefined || !embedded) return undefined
  const target = sectionsById(book).get(String(href).slice(1))
  if (!target) return undefined

  let blocks: ElementContent[]
  if (line === undefined) {
    const held = sectionsFrom(book.sections, target)
    const length = held.reduce((sum, each) => sum + each.endLine - each.line, 0)
    if (held.includes(section) || length > MOST_LINES) return undefined
    blocks = held.flatMap((each) => [
      ...(each === target ? [] : [element('h6', {}, [textNode(each.title)])]),
      ...embedded(each),
    ])
  } else blocks = blockAt(embedded(target), Number(line) - target.line)

  // Its lines are another section's, so a jump within this one must not land on them.
  eachElement(blocks, (node) => (node.properties = { ...node.properties, dataLine: undefined }))
  const source = element('p', { className: ['embed-source'] }, [link])
  return element('div', { className: ['embed'] }, [source, ...blocks])
}

/** The section and those under it in its file. */
function sectionsFrom(sections: Section[], top: Section): Section[] {
  const start = sections.indexOf(top)
  const end = sections.findIndex(
    ({ depth, file }, at) => at > start && (file !== top.file || depth <= top.depth),
  )
  return sections.slice(start, end < 0 ? undefined : end)
}

/** The block that holds a line. Of a list, only that item. */
function blockAt(blocks: ElementContent[], offset: number): Element[] {
  const block = blocks
    .filter(isElement)
    .findLast((node) => holds(node, ({ properties }) => Number(properties.dataLine) <= offset))
  const list = tagged(block, 'ul', 'ol')
  if (list) return [{ ...list, children: blockAt(list.children, offset) }]
  return block ? [block] : []
}
