import type { Section } from '@core/book/model'
import type { Nodes, RootContent } from 'hast'

/** A run of one section's blocks, small enough to render at once. Most sections are one part. */
export interface Part {
  /** Stays the same while the book is edited elsewhere. */
  key: string
  section: Section
  /** Whether the section's heading stands at its top. */
  opens: boolean
  blocks: RootContent[]
  /** Its first line in the file. */
  line: number
  /** The line at which the section's next part starts, or Infinity. */
  nextLine: number
  /** Roughly how many lines it takes on the page. */
  length: number
}

const LONGEST = 60
const LETTERS_A_LINE = 75
const HEADING_LENGTH = 2.5

export function partsOf(section: Section): Part[] {
  const start = (index: number, line: number): Part => ({
    key: `${index} ${section.id}`,
    section,
    opens: index === 0,
    blocks: [],
    line,
    nextLine: Infinity,
    length: index === 0 ? HEADING_LENGTH : 0,
  })
  let part = start(0, section.line)
  const parts = [part]
  for (const block of section.content.children) {
    const offset = lineOffset(block)
    if (offset !== undefined && part.length > LONGEST) {
      part.nextLine = section.line + offset
      part = start(parts.length, part.nextLine)
      parts.push(part)
    }
    part.blocks.push(block)
    part.length += lengthOf(block)
  }
  return parts
}

/** The index of the part that shows a section's line or heading, or -1. */
export function findPart(parts: Part[], sectionId: string, line = 0): number {
  return parts.findIndex((part) => part.section.id === sectionId && line < part.nextLine)
}

/** The outermost block of a section that holds a line. */
export function blockOf(section: Section, line: number): RootContent | undefined {
  return section.content.children.findLast(
    (block) => section.line + (lineOffset(block) ?? Infinity) <= line,
  )
}

/** How many lines below its section's first a block starts. */
export function lineOffset(node: Nodes): number | undefined {
  const offset = node.type === 'element' ? node.properties.dataLine : undefined
  return offset === undefined ? undefined : Number(offset)
}

function lengthOf(node: Nodes): number {
  if (node.type === 'text') return node.value.length / LETTERS_A_LINE
  if (node.type !== 'element') return 0
  const own = lineOffset(node) === undefined ? 0 : 1
  return node.children.reduce((sum, child) => sum + lengthOf(child), own)
}
