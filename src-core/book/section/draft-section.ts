import type { Element, ElementContent } from 'hast'
import { parseInlineValue } from '../inline-value'
import type { CoverKind } from '../model'
import { markCallout, markGmItem } from './callouts'
import { SectionReader, type SectionDraft } from './draft'
import { takeCollectionLine } from './entry/collection-line'
import { breakFieldLines, emboldenKeys } from './entry/field-lines'
import { findEntries } from './entry/find-entries'
import { findTables } from './find-tables'
import {
  BLOCKS,
  eachElement,
  HEADING,
  isElement,
  isSpace,
  plainText,
  rawText,
  tagged,
} from './tree'

const COVERS: CoverKind[] = ['front', 'inside', 'part', 'back']

/** Reads the blocks under a heading that is at `line` of the parsed text. It takes over the nodes. */
export function draftSection(
  heading: Element | undefined,
  body: ElementContent[],
  line: number,
): SectionDraft {
  const title = heading ? plainText(heading.children) : ''
  const drafting = new SectionReader(line, title)
  const headingNodes = heading ? [heading] : []
  eachElement(body, (node) => {
    if (!HEADING.test(node.tagName)) return
    const name = plainText(node.children)
    drafting.found.anchors.push({ name, line: drafting.at(node).line, isHeading: true })
  })
  eachElement(body, (node) => {
    if (node.tagName === 'blockquote') markCallout(node)
    else if (tagged(node, 'td', 'li')) markGmItem(node)
    if (tagged(node, 'p', 'li')) emboldenKeys(node)
  })
  readCode([...headingNodes, ...body], drafting)
  const blocks = findEntries(findTables(takeCollectionLine(body, drafting), drafting), drafting)
  eachElement([...headingNodes, ...blocks], (node) => {
    takeAddresses(node, drafting)
    if (node.tagName === 'p') breakFieldLines(node)
  })
  finish(headingNodes, drafting)
  const cover = COVERS.find((kind) => kind === heading?.properties.dataCover)
  return {
    ...drafting.found,
    heading: heading && { title, depth: Number(heading.tagName.slice(1)), ...(cover && { cover }) },
    content: { type: 'root', children: finish(blocks, drafting).filter(isShown) },
  }
}

function readCode(nodes: ElementContent[], drafting: SectionReader): void {
  for (const node of nodes.filter(isElement)) {
    if (node.tagName === 'pre') readRulesBlock(node, drafting)
    else if (node.tagName === 'code') readValue(node, drafting)
    else readCode(node.children, drafting)
  }
}

function readValue(code: Element, drafting: SectionReader): void {
  const parsed = parseInlineValue(rawText(code.children))
  if (!parsed) return
  const value = { ...parsed, ...drafting.at(code), sectionId: '' }
  code.properties.dataValue = ''
  drafting.found.values.push(value)
  drafting.valueOf.set(code, value)
}

function readRulesBlock(block: Element, drafting: SectionReader): void {
  const code = tagged(block.children[0], 'code')
  if (!code || String(code.properties.className).toLowerCase() !== 'language-rules') return
  code.properties.className = ['language-rules']
  const fence = drafting.at(block)
  const text = rawText(code.children).replace(/\n$/, '')
  drafting.found.rulesBlocks.push({ ...fence, line: fence.line + 1, text, sectionId: '' })
}

/** Moves ids and addresses off the element, so that nothing unvetted can reach a page. */
function takeAddresses(node: Element, drafting: SectionReader): void {
  const { id, name, href, src, dataWiki, ...rest } = node.properties
  node.properties = rest
  for (const anchor of [id, name]) if (anchor) addAnchor(String(anchor), node, drafting)
  const target = dataWiki ?? href ?? src
  if (typeof target !== 'string') return
  const wiki = dataWiki !== undefined
  drafting.found.references.push({ ...drafting.at(node), target, wiki, node })
}

function addAnchor(name: string, node: Element, drafting: SectionReader): void {
  drafting.found.anchors.push({ name, line: drafting.at(node).line })
}

/** Swaps source positions for `dataLine`, which stays true when the section moves in its file. */
function finish(nodes: ElementContent[], drafting: SectionReader): ElementContent[] {
  return nodes.map((node) => {
    if (!isElement(node)) return { type: node.type, value: node.value }
    if (BLOCKS.has(node.tagName) && node.position) node.properties.dataLine = drafting.at(node).line
    // Deleting would make V8 keep each element as a hash table, at several times the size.
    node.position = undefined
    if (node.data) node.data = undefined
    node.children = finish(node.children, drafting)
    return node
  })
}

/** Space between blocks shows nothing, nor do wrappers that held only layout or an anchor. */
function isShown(node: ElementContent, index: number, siblings: ElementContent[]): boolean {
  if (!isSpace(node)) return !isHollow(node)
  const inline = (other?: ElementContent): boolean => isElement(other) && !BLOCKS.has(other.tagName)
  return inline(siblings[index - 1]) && inline(siblings[index + 1])
}

function isHollow(node: ElementContent): boolean {
  return isSpace(node) || (tagged(node, 'p', 'div', 'span', 'a')?.children.every(isHollow) ?? false)
}
