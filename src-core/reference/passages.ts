import type { Element, ElementContent, Root } from 'hast'
import type { Section } from '../book/model'
import { BLOCKS, childrenTagged, eachElement, isElement, plainText } from '../book/section/tree'
import { rawText, tagged } from '../book/section/tree'
import { memoized } from '../common/memo'
import type { Passage, ResolvedBook } from './model'

export interface Prose {
  passages: Passage[]
  /** Each stretch of bold outside tables. */
  bold: Passage[]
}

const GROUPS = new Set([...BLOCKS, 'thead', 'tbody', 'tfoot'])

/** An edit leaves the content of other sections as it was, so their prose is read only once. */
const rememberedProse = memoized(
  (content: Root, { shownFor }: { shownFor: (code: string) => string | undefined }) =>
    readProse(blocksOf(content), ({ tagName, properties, children }) => {
      if (tagName === 'br') return ' '
      return 'dataValue' in properties ? shownFor(rawText(children)) : undefined
    }),
)

export function blocksOf(content: Root): ElementContent[] {
  return content.children.filter((node) => node.type !== 'doctype')
}

/** A section's text as the reader sees it, without its rules blocks. */
export function proseOf({ shown }: ResolvedBook, { content }: Section): Prose {
  return rememberedProse(content, content, { shownFor: (code) => shown.get(code) })
}

/** The passage that holds the line, counted from the section's heading. */
export function passageAt(passages: Passage[], line: number): Passage | undefined {
  return passages.findLast(({ offset }) => offset <= line) ?? passages[0]
}

/** The text on one line, cut at a word if it is longer than `length`. */
export function shorten(text: string, length: number): string {
  const line = text.replaceAll('\n', ' ')
  if (line.length <= length) return line
  return `${line.slice(0, length).replace(/\s+\S{0,24}$|[\ud800-\udbff]$/, '')}…`
}

function readProse(blocks: ElementContent[], standIn: Parameters<typeof rawText>[1]): Prose {
  const prose: Prose = { passages: [], bold: [] }

  function readInline(nodes: ElementContent[], offset: number): void {
    const text = rawText(nodes, standIn)
      .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
      .trim()
    if (!text) return
    prose.passages.push({ offset, text })
    eachElement(nodes, (node) => {
      if (!tagged(node, 'strong', 'b')) return
      const bold = plainText(node.children, standIn)
      const above = text.slice(0, Math.max(0, text.indexOf(bold))).split('\n').length - 1
      prose.bold.push({ offset: offset + above, text: bold })
    })
  }

  function readRow(row: Element, offset: number): void {
    const cells = childrenTagged(row, 'td', 'th').map((cell) => plainText([cell], standIn))
    const text = cells.filter(Boolean).join(' · ')
    if (text) prose.passages.push({ offset, text })
  }

  function read(nodes: ElementContent[], offset: number): void {
    let inline: ElementContent[] = []
    for (const node of nodes) {
      if (!isElement(node) || !GROUPS.has(node.tagName)) {
        inline.push(node)
        continue
      }
      readInline(inline, offset)
      inline = []
      const own = Number(node.properties.dataLine ?? offset)
      const first = prose.passages.length
      if (node.tagName === 'tr') readRow(node, own)
      else if (!isRulesBlock(node)) read(node.children, own)
      const { dataFile } = node.properties
      if (dataFile)
        for (const passage of prose.passages.slice(first)) passage.file ??= String(dataFile)
    }
    readInline(inline, offset)
  }

  read(blocks, 0)
  return prose
}

function isRulesBlock(node: Element): boolean {
  return childrenTagged(node, 'code').some(({ properties }) =>
    [properties.className].flat().includes('language-rules'),
  )
}
