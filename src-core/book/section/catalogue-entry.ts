import type { Element, ElementContent } from 'hast'
import type { Cell } from '../model'
import type { CatalogueEntry, SectionReader } from './draft'
import { readLabel } from './labels'
import { itemContent } from './list-tables'
import { childrenTagged, element, joinLines, linesOf, tagged, textNode, withoutSpace } from './tree'

type Field = CatalogueEntry['fields'][number]

/** The fields that a section opens with, as a spell does. Its siblings decide if they make a table. */
export function readEntry(
  nodes: ElementContent[],
  drafting: SectionReader,
): CatalogueEntry | undefined {
  const blocks = withoutSpace(nodes).filter((node) => !tagged(node, 'hr'))
  const fields: Field[] = []
  let subtitle: Cell | undefined
  let used = 0
  for (const block of blocks) {
    // A creature's fields go on below its table of scores.
    if (fields.length > 0 && tagged(block, 'table')) {
      used += 1
      continue
    }
    const lines = linesIn(block)
    const [first] = lines
    const titled = used === 0 && first !== undefined && isSubtitle(first)
    const found = fieldsIn(titled ? lines.slice(1) : lines, drafting)
    if (!found || (!titled && found.length === 0)) break
    if (titled) subtitle = drafting.cell(first.children, first)
    for (const field of found) fields.push(field)
    used += 1
  }
  const [opening] = blocks
  if (fields.length === 0 || !opening) return undefined
  const prose = blocks.slice(used).filter((block) => !tagged(block, 'pre', 'table'))
  return { fields, subtitle, text: drafting.cell(prose, prose[0] ?? opening) }
}

/** Keeps `**Label** value` lines apart on the page, where Markdown would run them together. */
export function breakFieldLines(paragraph: Element): void {
  if (!tagged(paragraph.children[0], 'strong')) return
  const lines = linesOf(paragraph)
  if (lines.length > 1 && lines.every((line) => readLabel(line.children)?.marked)) {
    paragraph.children = joinLines(lines, element('br', {}, [])).flatMap((node) =>
      tagged(node, 'br') ? [node, textNode('\n')] : [node],
    )
  }
}

function linesIn(block: ElementContent): Element[] {
  const list = tagged(block, 'ul')
  if (list)
    return childrenTagged(list, 'li').map((item) => element('p', {}, itemContent(item), item))
  const paragraph = tagged(block, 'p')
  return paragraph ? linesOf(paragraph) : []
}

function isSubtitle(line: Element): boolean {
  return withoutSpace(line.children).every((node) => tagged(node, 'em', 'i'))
}

/** `undefined` if the first line is not a field. A later line that is not continues the last. */
function fieldsIn(lines: Element[], drafting: SectionReader): Field[] | undefined {
  const found: { label: string; nodes: ElementContent[]; line: Element }[] = []
  for (const line of lines) {
    for (const nodes of cutAtLabels(line.children)) {
      const labelled = readLabel(nodes)
      const last = found.at(-1)
      if (labelled?.marked && labelled.end !== 'stop') {
        found.push({ label: labelled.label, nodes: [...labelled.rest], line })
      } else if (last) last.nodes.push(textNode(' '), ...nodes)
      else return undefined
    }
  }
  return found.map(({ label, nodes, line }) => {
    const last = nodes.at(-1)
    if (last?.type === 'text') nodes.splice(-1, 1, textNode(last.value.replace(/[;,|·]\s*$/, '')))
    return { label, cell: drafting.cell(nodes, line) }
  })
}

/** One line may hold several fields: `**Cost:** 3; **Type:** Simple`. */
function cutAtLabels(nodes: ElementContent[]): ElementContent[][] {
  const pieces: ElementContent[][] = []
  nodes.forEach((node, index) => {
    const bold = tagged(node, 'strong', 'b')
    const opens = bold && readLabel(nodes.slice(index, index + 2))?.end === 'colon'
    if (opens || index === 0) pieces.push([])
    pieces.at(-1)?.push(node)
  })
  return pieces
}
