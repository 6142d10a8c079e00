import type { Element, ElementContent } from 'hast'
import type { Handle } from 'hast-util-to-mdast'
import type { FootnoteDefinition } from 'mdast'
import { eachElement, element, isElement, plainText } from '../../../book/section/tree'
import { tagged, withoutSpace } from '../../../book/section/tree'
import { idsOf, innerTarget } from './inner-links'

export interface Footnote {
  /** The links that cite it. */
  marks: Element[]
  body: Element
  backLinks: Element[]
}

type Parents = Map<Element, Element>

const MARK = /^[[(]?(?:\d{1,5}|[*†‡§]{1,3}|[ivxlc]{1,8}|[a-z])[\])]?$/i
const NOTE_BLOCKS = ['li', 'p', 'div', 'aside']

/**
 * Each word processor and site names its notes in its own way. But in all, a note is a block that
 * a number links to, and that links back to the number.
 */
export function findFootnotes(page: Element): Footnote[] {
  const parents: Parents = new Map()
  const byId = new Map<string | undefined, Element>()
  const marks = new Map<Element, Element[]>()
  const earlier = new Map<string, Element[]>()
  eachElement([page], (node) => {
    for (const child of node.children.filter(isElement)) parents.set(child, node)
    for (const id of idsOf(node)) {
      byId.set(id, node)
      // A note comes after its mark, which tells the mark from the link back.
      if (earlier.has(id)) marks.set(node, earlier.get(id) ?? [])
      earlier.delete(id)
    }
    const target = innerTarget(node)
    if (target === undefined || byId.has(target) || !MARK.test(plainText([node]))) return
    if (!earlier.has(target)) earlier.set(target, [])
    earlier.get(target)?.push(node)
  })
  const bodies = noteBodies([...marks.keys()], parents)
  return [...marks].flatMap(([target, cited]) => {
    const body = bodies.get(target)
    const places = new Set(cited.flatMap((mark) => [mark, tagged(parents.get(mark), 'sup')]))
    const backLinks: Element[] = []
    eachElement(body?.children ?? [], (node) => {
      const leadsTo = byId.get(innerTarget(node))
      if (leadsTo && places.has(leadsTo)) backLinks.push(node)
    })
    return body && backLinks.length > 0 ? { marks: cited, body, backLinks } : []
  })
}

/** The block that holds each target. A `div` that it opens, and shares with no other, is the note. */
function noteBodies(targets: Element[], parents: Parents): Map<Element, Element | undefined> {
  const blocks = targets.map((target) => {
    let block: Element | undefined = target
    while (block && !NOTE_BLOCKS.includes(block.tagName)) block = parents.get(block)
    return block && parents.has(block) ? block : undefined
  })
  const all = new Set<ElementContent | undefined>(blocks)
  const widened = blocks.map((block) => {
    const box = block?.tagName === 'p' ? tagged(parents.get(block), 'div', 'li') : undefined
    if (!box || !parents.has(box) || box.children.find(isElement) !== block) return block
    return box.children.some((other) => other !== block && all.has(other)) ? block : box
  })
  return new Map(targets.map((target, index) => [target, widened[index]]))
}

/**
 * Numbers the notes, and moves them to the end of the page. Hidden text must have been taken out
 * since they were found: a note that only hidden text cites is left out with it.
 */
export function markFootnotes(page: Element, notes: Footnote[]): void {
  const shown = new Set<Element>()
  eachElement([page], (node) => shown.add(node))
  const definitions: Element[] = []
  for (const { marks, body, backLinks } of notes) {
    for (const link of backLinks) Object.assign(link, element('span', {}, []))
    const isKept = shown.has(body) && marks.some((mark) => shown.has(mark))
    const label = String(definitions.length + 1)
    if (isKept) definitions.push(element('footnote', { label }, body.children))
    body.children = []
    const cited = isKept ? { dataFootnoteRef: label } : {}
    for (const mark of marks) Object.assign(mark, element('sup', cited, []))
  }
  const bodies = new Set<ElementContent>(notes.map(({ body }) => body))
  if (bodies.size > 0) removeEmptied(page, bodies)
  page.children.push(...definitions)
}

/** Takes out the notes' old places, with the lists and the rule that were there only for them. */
function removeEmptied(parent: Element, gone: Set<ElementContent>): void {
  for (const child of parent.children.filter(isElement)) removeEmptied(child, gone)
  const content = withoutSpace(parent.children).filter(({ type }) => type !== 'comment')
  if (!content.some((node) => gone.has(node))) return
  content.forEach((node, index) => {
    const next = content[index + 1]
    if (tagged(node, 'hr') && next && gone.has(next)) gone.add(node)
  })
  parent.children = parent.children.filter((node) => !gone.has(node))
  if (content.every((node) => gone.has(node))) gone.add(parent)
}

/** Takes a note that `markFootnotes` made into the Markdown tree. */
export const footnoteDefinition: Handle = (state, node): FootnoteDefinition => ({
  type: 'footnoteDefinition',
  identifier: String(node.properties.label),
  children: state.toFlow(state.all(node)),
})
