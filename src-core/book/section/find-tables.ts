import type { Element, ElementContent } from 'hast'
import type { Cell, Table } from '../model'
import { attachCaptions, captionName, liftCaptionRow } from './captions'
import type { SectionReader } from './draft'
import { readGrid } from './grid-tables'
import {
  readDefinitionList,
  readLadder,
  readTermList,
  termRowsOf,
  termTable,
  type TableBody,
} from './list-tables'
import { BLOCKS, childrenTagged, isElement, plainText, tagged, withoutSpace } from './tree'

const ANNOUNCES_STEPS = /\b(?:steps|procedure|in (?:this )?order|how to)\b/i
const WRAPPERS = new Set(['thead', 'tbody', 'td', 'th'])

/** Records every table in a section, and returns its blocks with their captions attached. */
export function findTables(siblings: ElementContent[], drafting: SectionReader): ElementContent[] {
  const blocks = findAmong(siblings, drafting, true)
  findTermParagraphs(withoutSpace(blocks), drafting)
  const { tables } = drafting.found
  const headed = tables.filter(({ captioned }) => !captioned)
  // Beside a table that takes the heading's name, a list from 1 is the steps for using that table.
  const besideGrid = headed.some(({ kind }) => kind === 'pipe' || kind === 'html')
  const isSteps = ({ kind, captioned, rows }: Table): boolean =>
    besideGrid && kind === 'ladder' && !captioned && rows[0]?.[0]?.text === '1'
  drafting.found.tables = tables.filter((table) => !isSteps(table)).sort((a, b) => a.line - b.line)
  return blocks
}

/** Inside a quote, a callout or another list, a list is a table only if it has a caption. */
function findAmong(
  siblings: ElementContent[],
  drafting: SectionReader,
  top: boolean,
): ElementContent[] {
  const { blocks, names } = attachCaptions(siblings, drafting)
  const elements = blocks.filter(isElement)
  elements.forEach((block, index) => {
    if ('dataPipe' in block.properties) liftCaptionRow(block)
    const name = names.get(block) ?? ownCaption(block)
    const captioned = name !== undefined
    if (block.tagName === 'table') {
      const grid = readGrid(block, drafting)
      const boldCaption = captioned ? undefined : boldTitle(elements[index - 1])
      record(grid && boldCaption ? { ...grid, boldCaption } : grid, name, block, drafting)
    } else if (captioned || (top && !isStepList(block, elements[index - 1], drafting.title))) {
      record(readList(block, captioned, drafting), name, block, drafting)
    }
    if (block.tagName !== 'p' && (BLOCKS.has(block.tagName) || WRAPPERS.has(block.tagName))) {
      block.children = findAmong(block.children, drafting, top && block.tagName === 'div')
    }
  })
  return blocks
}

function readList(
  list: Element,
  captioned: boolean,
  drafting: SectionReader,
): TableBody | undefined {
  if (list.tagName === 'ol') return readLadder(list, captioned, drafting)
  if (list.tagName === 'ul') return readTermList(list, captioned, drafting)
  return list.tagName === 'dl' ? readDefinitionList(list, drafting) : undefined
}

/** A list from 1 that its heading, or the sentence that leads into it, announces as steps. */
function isStepList(block: Element, previous: Element | undefined, title: string): boolean {
  if (block.tagName !== 'ol' || block.properties.start === 0) return false
  const leadIn = tagged(previous, 'p') ? plainText(previous?.children ?? []) : ''
  return ANNOUNCES_STEPS.test(`${title} ${leadIn.split('. ').at(-1)}`)
}

/** A glossary typed without bullets: two or more `**Term**: text` lines in a row. */
function findTermParagraphs(blocks: ElementContent[], drafting: SectionReader): void {
  let run: { first: Element; rows: Cell[][] } | undefined
  for (const block of [...blocks, undefined]) {
    const paragraph = tagged(block, 'p')
    const rows = paragraph ? termRowsOf(paragraph, drafting) : []
    if (paragraph && rows.length > 0) {
      run ??= { first: paragraph, rows: [] }
      for (const row of rows) run.rows.push(row)
    } else {
      if (run && run.rows.length > 1) record(termTable(run.rows), undefined, run.first, drafting)
      run = undefined
    }
  }
}

function boldTitle(block: Element | undefined): string | undefined {
  const [only, other] = withoutSpace(tagged(block, 'p')?.children ?? [])
  const title = tagged(only, 'strong', 'b') && !other ? plainText(block?.children ?? []) : ''
  return /^[^.!?]{1,60}$/.test(title) ? title.replace(/[:：]$/, '') : undefined
}

function ownCaption(block: Element): string | undefined {
  const text = plainText(childrenTagged(block, 'caption'))
  return captionName(text) ?? (text || undefined)
}

function record(
  body: TableBody | undefined,
  name: string | undefined,
  origin: Element,
  drafting: SectionReader,
): void {
  if (!body) return
  const naming = { name: name ?? '', captioned: name !== undefined, sectionId: '' }
  drafting.found.tables.push({ ...naming, ...drafting.at(origin), ...body })
}
