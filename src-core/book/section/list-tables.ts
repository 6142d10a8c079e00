import type { Element, ElementContent } from 'hast'
import type { Cell, Table } from '../model'
import type { SectionReader } from './draft'
import { readLabel, type Labelled } from './labels'
import { childrenTagged, linesOf, tagged, textNode, withoutSpace } from './tree'

export type TableBody = Pick<Table, 'kind' | 'columns' | 'rows' | 'boldCaption'>

/** A numbered list as Rating and Text. Without a caption it must count up from 0 or 1. */
export function readLadder(
  list: Element,
  captioned: boolean,
  drafting: SectionReader,
): TableBody | undefined {
  const items = childrenTagged(list, 'li')
  const start = Number(list.properties.start ?? 1)
  if (!captioned && (start > 1 || items.length < 2)) return undefined
  const rows = items.map((item, index) => [
    drafting.cell([textNode(String(item.properties.value ?? start + index))], item),
    drafting.cell(item.children, item),
  ])
  return { kind: 'ladder', columns: ['Rating', 'Text'], rows }
}

/** A bulleted list as Term and Text. Under a caption, an item with no label is a bare term. */
export function readTermList(
  list: Element,
  captioned: boolean,
  drafting: SectionReader,
): TableBody | undefined {
  const items = childrenTagged(list, 'li')
  const labels = items.map((item) => readLabel(itemContent(item)))
  if (!captioned && !definesTerms(labels)) return undefined
  const rows = items.flatMap((item, index) => {
    const labelled = labels[index]
    if (labelled) return [termRow(labelled, item, drafting)]
    return captioned ? [[drafting.cell(item.children, item), drafting.cell([], item)]] : []
  })
  return termTable(rows.filter(([term]) => term?.text !== ''))
}

/** An HTML `dl` as Term and Text. */
export function readDefinitionList(list: Element, drafting: SectionReader): TableBody {
  const entries: { term: Element; text: Element[] }[] = []
  for (const child of childrenTagged(list, 'dt', 'dd')) {
    if (child.tagName === 'dt') entries.push({ term: child, text: [] })
    else entries.at(-1)?.text.push(child)
  }
  return termTable(
    entries.map(({ term, text }) => [drafting.cell([term], term), drafting.cell(text, term)]),
  )
}

/** The Term and Text rows of a paragraph that opens with `**Term**: text`; otherwise none. */
export function termRowsOf(paragraph: Element, drafting: SectionReader): Cell[][] {
  if (!opensTerm(paragraph)) return []
  const entries: Element[] = []
  for (const line of linesOf(paragraph)) {
    if (opensTerm(line)) entries.push(line)
    else entries.at(-1)?.children.push(textNode(' '), ...line.children)
  }
  return entries.flatMap((entry) => {
    const labelled = readLabel(entry.children)
    return labelled ? [termRow(labelled, entry, drafting)] : []
  })
}

export function termTable(rows: Cell[][]): TableBody {
  return { kind: 'terms', columns: ['Term', 'Text'], rows }
}

/** An item's content, whether or not the list is loose and wraps it in a paragraph. */
export function itemContent(item: Element): ElementContent[] {
  const [first, ...rest] = withoutSpace(item.children)
  const paragraph = tagged(first, 'p')
  return paragraph ? [...paragraph.children, ...rest] : item.children
}

function opensTerm({ children }: Element): boolean {
  const labelled = readLabel(children)
  return labelled?.marked === true && labelled.end === 'colon'
}

/** Half the items are plainly definitions, or else all of several look like one. */
function definesTerms(labels: (Labelled | undefined)[]): boolean {
  const plain = labels.filter((labelled) => labelled?.marked && labelled.end !== 'none')
  if (plain.length > 0 && plain.length * 2 >= labels.length) return true
  return labels.length > 1 && labels.every((labelled) => labelled && labelled.rest.length > 0)
}

function termRow({ label, rest }: Labelled, origin: Element, drafting: SectionReader): Cell[] {
  return [drafting.cell([textNode(label)], origin), drafting.cell(rest, origin)]
}
