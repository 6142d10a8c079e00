import type { Element, ElementContent } from 'hast'
import type { EntryDraft, SectionReader } from '../draft'
import { element, HEADING, isElement, linesOf, plainText, tagged, withoutSpace } from '../tree'
import { joinLines, textNode } from '../tree'
import { readEntry } from './read-entry'
import { statsIn } from './stat-line'

/** The kind of callout that is a stat block. Other boxes become one by holding a name and fields. */
export const STAT_BLOCK = 'statblock'

const BOX_KINDS = new Set([STAT_BLOCK, 'monster', 'stat-block', 'creature'])
const HOLDERS = ['aside', 'blockquote', 'details', 'div']
const FEWEST_FIELDS = { inAnyBox: 3, inALine: 3 }

/** Records the entries that a section may hold: its own, and any in boxes. Returns its blocks. */
export function findEntries(siblings: ElementContent[], reader: SectionReader): ElementContent[] {
  const blocks = boxNamedStats(siblings)
  const boxed = blocks.map((block) => entriesInBoxes(block, reader))
  const own = readEntry(
    blocks.filter((_, at) => boxed[at]?.length === 0),
    reader,
  )
  reader.found.entries = [...(own ? [own] : []), ...boxed.flat()]
  return blocks
}

function entriesInBoxes(node: ElementContent, reader: SectionReader): EntryDraft[] {
  const box = tagged(node, ...HOLDERS)
  if (!box) return []
  const entry = tagged(box, 'aside', 'blockquote') && readBox(box, reader)
  return entry ? [entry] : box.children.flatMap((child) => entriesInBoxes(child, reader))
}

function readBox(box: Element, reader: SectionReader): EntryDraft | undefined {
  const { dataCallout: kind, dataUntitled } = box.properties
  const isStatBlock = BOX_KINDS.has(String(kind))
  const blocks = withoutSpace(box.children)
    .slice(dataUntitled === undefined ? 0 : 1)
    .filter((block) => !tagged(block, 'hr'))
  const [first] = blocks
  const isTitled = kind !== undefined && dataUntitled === undefined
  const title = isElement(first) && (isTitled || HEADING.test(first.tagName)) ? first : undefined
  const entry = (title ?? isStatBlock) && readEntry(blocks.slice(title ? 1 : 0), reader)
  if (!entry || !(isStatBlock || entry.fields.length >= FEWEST_FIELDS.inAnyBox)) return undefined

  const name = title ? plainText(title.children) : reader.title
  // A box for the GM must still say so, and an example is still an example.
  if (isStatBlock || kind === undefined) {
    const head = element('p', { className: ['callout-title'] }, title?.children ?? [], title ?? box)
    box.tagName = 'aside'
    box.properties = { ...box.properties, dataCallout: STAT_BLOCK, dataUntitled: undefined }
    box.children = title ? [head, ...blocks.slice(1)] : blocks
  }
  return { ...entry, box: { name, ...reader.at(box) }, hasScores: entry.hasScores || isStatBlock }
}

/** A bold name above a line of stats starts a stat block, which takes the list that follows. */
function boxNamedStats(siblings: ElementContent[]): ElementContent[] {
  const blocks: ElementContent[] = []
  let open: Element | undefined
  for (const node of siblings) {
    const paragraph = tagged(node, 'p')
    const box = paragraph && namedStatsBox(paragraph)
    if (open && tagged(node, 'ul')) open.children.push(node)
    else blocks.push(box ?? node)
    if (isElement(node)) open = box
  }
  return blocks
}

function namedStatsBox(paragraph: Element): Element | undefined {
  const bold = tagged(paragraph.children[0], 'strong', 'b')
  const [name, stats, ...rest] = bold ? linesOf(paragraph) : []
  if (!bold || !name || !stats || withoutSpace(name.children).length > 1) return undefined
  if (statsIn(stats).length < FEWEST_FIELDS.inALine) return undefined
  const title = element('p', { className: ['callout-title'] }, bold.children, name)
  const text = rest[0] ? [element('p', {}, joinLines(rest, textNode('\n')), rest[0])] : []
  return element('aside', { dataCallout: STAT_BLOCK }, [title, stats, ...text], paragraph)
}
