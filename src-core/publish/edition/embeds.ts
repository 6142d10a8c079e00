import type { Element, ElementContent } from 'hast'
import type { Section } from '../../book/model'
import { holds } from '../../book/content'
import {
  BLOCKS,
  eachElement,
  element,
  isElement,
  isSpace,
  tagged,
  textNode,
} from '../../book/section/tree'
import { sectionsById } from '../../book/lineage'
import type { ResolveContext } from './context'

/** Embeds within embeds are shown to this depth, and below it stay links. */
const DEEPEST = 4

/** A paragraph with its embeds shown in full, between what it says around them. */
export function expandEmbeds(paragraph: Element, context: ResolveContext): Element | undefined {
  const blocks = withEmbeds(paragraph, context)
  return blocks && element('div', paragraph.properties, blocks)
}

/** The same for a list item or a cell, whose words have no paragraph round them. */
export function expandEmbedsWithin(holder: Element, context: ResolveContext): Element | undefined {
  const children = withEmbeds(holder, context)
  return children && { ...holder, children }
}

function withEmbeds({ children }: Element, context: ResolveContext): Element[] | undefined {
  const shown = children.map((node) => isElement(node) && embedOf(node, context))
  if (!shown.some(Boolean)) return undefined
  const blocks: Element[] = []
  let open: Element | undefined
  children.forEach((node, at) => {
    const block = shown[at] || (isElement(node) && BLOCKS.has(node.tagName) && node)
    if (block) {
      blocks.push(block)
      open = undefined
    } else if (open) open.children.push(node)
    else if (!isSpace(node)) blocks.push((open = element('p', {}, [node])))
  })
  return blocks
}

function embedOf(link: Element, context: ResolveContext): Element | undefined {
  const { dataEmbed, dataUnframed, href, dataTargetLine: line } = link.properties
  if (dataEmbed === undefined) return undefined
  const { book, section, embedding, embedded } = context
  if (embedding.within.length >= DEEPEST) return undefined
  const target = sectionsById(book).get(String(href).slice(1))
  if (!target) return undefined

  const held =
    line === undefined ? sectionsFrom(book.sections, target, dataEmbed === 'page') : [target]
  const length = held.reduce((sum, each) => sum + each.endLine - each.line + 1, 0)
  // A section may show one of its own blocks, but never the whole of itself.
  const around = line === undefined ? [...embedding.within, section] : embedding.within
  if (held.some((each) => around.includes(each)) || length > embedding.room.lines) return undefined
  embedding.room.lines -= length
  const blocks =
    line === undefined
      ? held.flatMap((each) => [
          ...(each === target ? [] : [element('h6', {}, [textNode(each.title)])]),
          ...embedded(each),
        ])
      : blockAt(embedded(target), Number(line) - target.line)

  // Its lines are another section's, so a jump within this one must not land on them.
  eachElement(blocks, (node) => (node.properties = { ...node.properties, dataLine: undefined }))
  if (dataUnframed !== undefined) return element('div', {}, blocks)
  const named = { ...link, children: [textNode(target.title)] }
  const source = element('p', { className: ['embed-source'] }, [named])
  return element('div', { className: ['embed'] }, [source, ...blocks])
}

/** The section and those under it in its file. From a file's first, `isPage` takes all the file. */
function sectionsFrom(sections: Section[], top: Section, isPage: boolean): Section[] {
  const start = sections.indexOf(top)
  const isWhole = isPage && sections[start - 1]?.file !== top.file
  const end = sections.findIndex(
    ({ depth, file }, at) => at > start && (file !== top.file || (depth <= top.depth && !isWhole)),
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
