import type { Element, ElementContent } from 'hast'
import type { EntryDraft, SectionReader } from '../draft'
import { isElement, plainText, tagged, withoutSpace } from '../tree'
import { breakLines, fieldsIn, linesIn, type TypedEntryField } from './field-lines'
import { pairsIn, scoresIn } from './field-tables'
import { statsIn } from './stat-line'

/** The values of `dataStats`, which says what a block is if its section proves to be an entry. */
type BlockRole = 'subtitle' | 'fields' | 'line' | 'scores' | 'pairs' | 'subheading'

interface HeadBlock {
  block: Element
  role: BlockRole
  fields: TypedEntryField[]
  subtitle?: Element
  /** Lines of description that are typed just above the fields. */
  description?: Element[]
}

/** Fields may follow this many pictures or paragraphs of description. */
const MOST_BLOCKS_ABOVE = 4
const LONGEST_SUBTITLE = 100

/** The subtitle and fields that blocks open with, as a spell's do. Only its fellows make it an entry. */
export function readEntry(nodes: ElementContent[], reader: SectionReader): EntryDraft | undefined {
  const blocks = nodes.flatMap(unwrapped)
  const [opening] = blocks
  if (!opening) return undefined
  const head = findHead(blocks)
  const fields = head.flatMap((each) => each.fields)
  const inHead = new Set(head.map(({ block }) => block))
  const subtitle =
    head[0]?.subtitle ?? closingSubtitle(blocks.filter((block) => !inHead.has(block)))
  if (fields.length === 0 ? !subtitle : isDialogue(fields)) return undefined

  const prose = blocks.filter((block) => !inHead.has(block) && !tagged(block, 'pre', 'table'))
  const described = head.flatMap(({ description = [] }) => description)
  const entry: EntryDraft = {
    fields: fields.map(({ label, value, origin }) => ({ label, cell: reader.cell(value, origin) })),
    subtitle: subtitle && reader.cell(subtitle.children, subtitle),
    text: reader.cell([...described, ...prose], described[0] ?? prose[0] ?? opening),
    opensSection:
      head[0]?.block === opening &&
      described.length === 0 &&
      !fields[0]?.endsInStop &&
      head.some(({ role }) => role === 'fields' || role === 'line'),
    hasScores: head.some(({ role }) => role === 'scores' || (role === 'line' && fields.length > 3)),
  }
  for (const { block, role, fields, description } of head) {
    block.properties.dataStats = role
    if (block.tagName === 'p' && fields.length > 0) {
      breakLines(block, description ? linesIn(block) : typedLines(block))
    }
  }
  for (const block of fields.length > 0 ? prose : []) {
    const [only, other] = linesIn(block)
    const isBold = only && tagged(only.children[0], 'strong', 'b') && isEmphasised(only)
    if (isBold && !other && block.tagName === 'p') block.properties.dataStats = 'subheading'
  }
  return entry
}

/** In an example of play, the labels are speakers, and each speaks again. */
function isDialogue(fields: TypedEntryField[]): boolean {
  return fields.length - new Set(fields.map(({ label }) => label)).size > fields.length / 4 + 1
}

/** Fields may stand in a quote, and rules between them mean nothing. */
function unwrapped(node: ElementContent): Element[] {
  if (!isElement(node) || node.tagName === 'hr') return []
  const isWrapper = tagged(node, 'blockquote', 'div') && !('dataFootnote' in node.properties)
  return isWrapper ? node.children.flatMap(unwrapped) : [node]
}

function findHead(blocks: Element[]): HeadBlock[] {
  const opening = headFrom(blocks, 0)
  if (opening.some(({ fields }) => fields.length > 0)) return opening
  for (let from = 1; from <= MOST_BLOCKS_ABOVE && from < blocks.length; from += 1) {
    const later = headFrom(blocks, from)
    if (later.flatMap(({ role, fields }) => (role === 'pairs' ? [] : fields)).length > 1)
      return [...opening, ...later]
  }
  return opening
}

function headFrom(blocks: Element[], from: number): HeadBlock[] {
  const head: HeadBlock[] = []
  for (const block of blocks.slice(from)) {
    const fields = head.flatMap((each) => each.fields)
    if (fields.length > 0 && isRunIn(block)) break
    const takesStops = from === 0 && !isRunIn(block) && fields.every(({ endsInStop }) => endsInStop)
    const found =
      headBlockOf(block, head.length === 0, takesStops && block.tagName === 'p') ??
      (fields.length === 0 ? describedFields(block) : undefined)
    if (found) head.push(found)
    // A creature's fields go on below a table of another kind.
    else if (block.tagName !== 'table' || head.length === 0) break
  }
  return head
}

function describedFields(block: Element): HeadBlock | undefined {
  const lines = block.tagName === 'p' ? linesIn(block) : []
  const at = lines.findIndex(({ children }) => tagged(children[0], 'strong', 'b'))
  const description = lines.slice(0, Math.max(0, at))
  const fields = at > 0 ? fieldsIn(lines.slice(at)) : []
  // A sentence that is wrapped may go on with a bold word or two.
  const fewest = /[.!?。)]$/.test(plainText(description)) ? 2 : 3
  return fields.length >= fewest ? { block, role: 'fields', fields, description } : undefined
}

function headBlockOf(block: Element, isFirst: boolean, takesStops: boolean): HeadBlock | undefined {
  const lines = linesIn(block)
  const titled = isFirst ? lines.findIndex((line) => !isEmphasised(line)) : 0
  const below = titled < 0 ? [] : lines.slice(titled)
  const subtitle = titled === 0 ? undefined : lines[0]
  const [line] = below
  // Alone, a bold line heads what follows, as "Actions" does.
  const isSubheading = below.length === 1 && line && isEmphasised(line)
  const readers: [BlockRole, () => TypedEntryField[]][] =
    block.tagName === 'table'
      ? [
          ['scores', () => scoresIn(block)],
          ['pairs', () => pairsIn(block)],
        ]
      : [
          ['fields', () => (isSubheading ? [] : fieldsIn(below, takesStops))],
          ['line', () => (line && block.tagName === 'p' ? below.flatMap(statsOf(line)) : [])],
        ]
  const stats = subtitle && block.tagName === 'p' ? statsIn(subtitle) : []
  if (stats.length > 0) return { block, role: 'line', fields: stats }
  for (const [role, read] of readers) {
    const fields = read()
    if (fields.length > 0) return { block, role, fields, subtitle }
  }
  const isAlone = subtitle && below.length === 0 && block.tagName === 'p'
  return isAlone ? { block, role: 'subtitle', fields: [], subtitle } : undefined
}

/** A paragraph that opens in bold italics is a part, such as a trait or an attack. */
function isRunIn(block: Element): boolean {
  const outer = tagged(tagged(block, 'p')?.children[0], 'em', 'strong')
  return tagged(outer?.children[0], 'em', 'strong') !== undefined
}

/** Stats may run over several lines, and fields may follow them, if the first line has some. */
function statsOf(first: Element): (line: Element) => TypedEntryField[] {
  const opening = statsIn(first)
  return (line) => {
    if (line === first || opening.length === 0) return opening
    const stats = statsIn(line)
    return stats.length > 0 ? stats : fieldsOfLine(line)
  }
}

/** A label with its colon is a field that has no value yet. */
function isEmphasised(line: Element): boolean {
  const nodes = withoutSpace(line.children)
  const isAll = nodes.every((node) => tagged(node, 'em', 'i', 'strong', 'b'))
  return isAll && nodes.length === 1 && !/[:：]$/.test(plainText(nodes))
}

/** Cards often give their kind at the foot. */
function closingSubtitle(blocks: Element[]): Element | undefined {
  const last = tagged(blocks.at(-1), 'p')
  const isItalic = last && isEmphasised(last) && tagged(withoutSpace(last.children)[0], 'em', 'i')
  return isItalic && readsAsSubtitle(plainText([last])) ? last : undefined
}

/** True of "Wondrous item, rare", and not of a sentence or a quotation. */
export function readsAsSubtitle(text: string): boolean {
  return text.length <= LONGEST_SUBTITLE && !/^["“„«—–-]|[.!?…"”»。]$/.test(text)
}

/** Lines that were only wrapped to fit the writer's editor stay together. */
function typedLines(paragraph: Element): Element[] {
  const lines = linesIn(paragraph)
  const standsAlone = (line: Element): boolean =>
    isEmphasised(line) || fieldsOfLine(line).length > 0 || statsIn(line).length > 0
  return lines.every(standsAlone) ? lines : []
}

/** For a line among fields. `fieldsIn` doubts a plain label that has no fellow, so it is its own. */
function fieldsOfLine(line: Element): TypedEntryField[] {
  const twice = fieldsIn([line, line])
  return twice.slice(0, Math.ceil(twice.length / 2))
}
