import type { Element, ElementContent } from 'hast'
import type { SectionReader } from './draft'
import {
  afterText,
  childrenTagged,
  element,
  isSpace,
  joinLines,
  linesOf,
  openingText,
  plainText,
  tagged,
  textNode,
} from './tree'

const CAPTION = /^table(?: \d+)?(?: ?[:：]| ?[-–—] )\s*(?=\S)/i
const ZERO_RUNG = /^0[.)]\s+/

/** The name in `Table: Name`, or `undefined` for other text. */
export function captionName(text: string): string | undefined {
  return CAPTION.test(text) ? text.replace(CAPTION, '').replace(/[.:]$/, '') : undefined
}

/**
 * Finds the `Table: Name` lines among sibling blocks. Each moves into its table as `caption`, or
 * before its list as `p.caption`. Returns the new siblings, and the name of each captioned block.
 */
export function attachCaptions(
  siblings: ElementContent[],
  drafting: SectionReader,
): { blocks: ElementContent[]; names: Map<Element, string> } {
  const names = new Map<Element, string>()
  const blocks: ElementContent[] = []
  const content = siblings.filter((node) => !isSpace(node))
  let index = -1
  for (const node of siblings) {
    if (!isSpace(node)) index += 1
    const paragraph = tagged(node, 'p')
    if (!paragraph) {
      blocks.push(node)
      continue
    }
    const next = tagged(content[index + 1], 'table', 'ol', 'ul', 'dl')
    const previous = tagged(content[index - 1], 'table')
    if (next?.tagName === 'ol') reclaimZeroRung(paragraph, next)
    const last = /table/i.test(plainText([paragraph])) ? linesOf(paragraph).at(-1) : undefined
    const name = last && captionName(plainText([last]))
    const target = next ?? (previous && !names.has(previous) ? previous : undefined)
    if (last && name && target) {
      dropLastLine(paragraph)
      names.set(target, name)
      if (paragraph.children.length > 0) blocks.push(paragraph)
      if (target.tagName !== 'table') {
        blocks.push(element('p', { className: ['caption'] }, [textNode(name)], last))
      } else if (childrenTagged(target, 'caption').length === 0) {
        target.children.unshift(element('caption', {}, [textNode(name)], last))
      }
      continue
    }
    if (last && name && linesOf(paragraph).length === 1) {
      const message = `No table or list follows the caption "${name}". Put it just above one.`
      drafting.warn('stray-caption', message, last)
    }
    blocks.push(paragraph)
  }
  return { blocks, names }
}

/** A caption typed right under a pipe table is its last row to Markdown. */
export function liftCaptionRow(table: Element): void {
  const [body] = childrenTagged(table, 'tbody')
  const row = body && childrenTagged(body, 'tr').at(-1)
  const name = row?.children.length === 1 ? captionName(plainText([row])) : undefined
  if (!body || !name || childrenTagged(table, 'caption').length > 0) return
  body.children = body.children.filter((node) => node !== row)
  table.children.unshift(element('caption', {}, [textNode(name)], row))
}

/** Markdown lets only a `1.` interrupt a paragraph, so a `0.` typed just under one is lost in it. */
function reclaimZeroRung(paragraph: Element, list: Element): void {
  const last = linesOf(paragraph).at(-1)
  const marker = last && ZERO_RUNG.exec(openingText(last.children))
  if (!last || !marker) return
  dropLastLine(paragraph)
  list.children.unshift(element('li', {}, afterText(last.children, marker[0].length), last))
  list.properties.start = 0
  list.position = last.position
}

function dropLastLine(paragraph: Element): void {
  paragraph.children = joinLines(linesOf(paragraph).slice(0, -1), textNode('\n'))
}
