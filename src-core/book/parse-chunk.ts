import type { Element, ElementContent } from 'hast'
import type { Definition, Nodes, RootContent } from 'mdast'
import { visit } from 'unist-util-visit'
import { groupByHeading, opensSection } from './markdown/blocks'
import { gatherBoxes } from './markdown/gather-boxes'
import { parseMarkdown } from './markdown/parse-markdown'
import { findSlips } from './markdown/slips'
import { readStatBlockFences } from './markdown/stat-block-fences'
import { toHtml } from './markdown/to-html'
import { unshownWarning } from './markdown/unshown'
import { keptLineNumbers, withoutCutLines } from './secrets/cut-lines'
import type { SectionDraft } from './section/draft'
import { draftSection } from './section/draft-section'
import { HEADING, isElement, tagged } from './section/tree'

/** A link definition, or a footnote, whose identifier starts with `^`. */
export type Label = Pick<Definition, 'identifier' | 'url' | 'title'>

export interface PlacedDraft {
  line: number
  draft: SectionDraft
}

export interface Chunk {
  sections: PlacedDraft[]
  labels: Label[]
}

/**
 * Parses a run of whole lines from a file. `outside` are the labels defined elsewhere in the file.
 * Unless the run is the `last`, a heading comes next; if that heading would fall inside something
 * still open, such as a fence, the run cannot stand alone and the result is `undefined`.
 */
export function parseChunk(
  text: string,
  outside: Label[],
  last: boolean,
  isBrew = false,
): Chunk | undefined {
  const prefix = declarations(outside)
  const firstLine = prefix.split('\n').length
  const typed = prefix + text + (last ? '' : '#')
  const source = withoutCutLines(typed)
  const root = parseMarkdown(source, isBrew)
  readStatBlockFences(root, source)
  if (source !== typed) renumber(root, keptLineNumbers(typed))
  const typedNodes = root.children.filter((node) => lineOf(node) >= firstLine)
  if (!last) {
    const probe = typedNodes.pop()
    const standsAlone = probe?.position?.start.offset === source.length - 1
    if (!probe || !standsAlone || !opensSection(probe, typedNodes.at(-1))) return undefined
  }
  const labels = typedNodes.flatMap(labelsIn)
  const { nodes, isOpen } = gatherBoxes(typedNodes, { source, isBrew })
  if (isOpen && !last) return undefined
  const definitions = [...outside, ...labels].map((label): Definition => ({
    type: 'definition',
    ...label,
  }))
  const sections = groupByHeading(nodes).flatMap((group) => {
    const drafts = draftSections(toHtml(group, definitions, source), firstLine)
    addFindings(drafts, group, source)
    return drafts.filter(({ draft }) => saysSomething(draft))
  })
  return {
    sections: sections.map(({ line, draft }) => ({ line: line - firstLine + 1, draft })),
    labels,
  }
}

/** Gives the drafts what only the Markdown tree knows: its slips, its breaks, and what cannot be shown. */
function addFindings(drafts: PlacedDraft[], group: RootContent[], source: string): void {
  const holderOf = (at: number): PlacedDraft | undefined =>
    drafts.findLast(({ line }) => line <= at) ?? drafts[0]
  const faults = findSlips(group, source)
  const search = (node: Nodes): void => {
    const warning = unshownWarning(node)
    if (warning) faults.push(warning)
    if ('children' in node) node.children.forEach(search)
    if (node.type !== 'layoutLine' || !node.breaks) return
    const holder = holderOf(lineOf(node))
    if (holder)
      (holder.draft.breaks ??= []).push({ kind: node.breaks, line: lineOf(node) - holder.line })
  }
  group.forEach(search)
  for (const fault of faults) {
    const holder = holderOf(fault.line)
    holder?.draft.diagnostics.push({ ...fault, line: fault.line - holder.line })
  }
}

/** Gives each node the lines that it was typed on, before others were cut from above it. */
function renumber(root: Nodes, typedLines: number[]): void {
  const moved = <Point extends { line: number }>(point: Point): Point => ({
    ...point,
    line: typedLines[point.line - 1] ?? point.line,
  })
  visit(root, (node) => {
    node.position &&= { start: moved(node.position.start), end: moved(node.position.end) }
  })
}

/** The parser takes `[name]` for a link only if the text that it is given defines the name. */
function declarations(labels: Label[]): string {
  if (labels.length === 0) return ''
  return `${labels.map(({ identifier }) => `[${identifier}]: -\n\n`).join('')}***\n\n`
}

function labelsIn(node: Nodes): Label[] {
  if (node.type === 'definition') {
    return [{ identifier: node.identifier, url: node.url, title: node.title }]
  }
  if (node.type === 'paragraph' || node.type === 'table' || !('children' in node)) return []
  const inner = node.children.flatMap(labelsIn)
  if (node.type !== 'footnoteDefinition') return inner
  return [{ identifier: `^${node.identifier}`, url: '' }, ...inner]
}

/** Raw HTML may hold further headings, and each of those starts a section too. */
function draftSections(html: ElementContent[], firstLine: number): PlacedDraft[] {
  const parts: { heading?: Element; body: ElementContent[] }[] = []
  for (const node of html.flatMap(liftHeadings)) {
    if (isHeading(node)) parts.push({ heading: node, body: [] })
    else if (parts.length === 0) parts.push({ body: [node] })
    else parts.at(-1)?.body.push(node)
  }
  if (parts.length === 0) parts.push({ body: [] })
  return parts.map(({ heading, body }) => {
    const line = heading?.position?.start.line ?? firstLine
    return { line, draft: draftSection(heading, body, line) }
  })
}

function liftHeadings(node: ElementContent): ElementContent[] {
  const wrapper = tagged(node, 'div', 'section')
  if (!wrapper || 'dataFootnote' in wrapper.properties) return [node]
  const lifted = wrapper.children.flatMap(liftHeadings)
  return lifted.some(isHeading) ? lifted : [node]
}

function isHeading(node: ElementContent): node is Element {
  return isElement(node) && HEADING.test(node.tagName)
}

function saysSomething({ heading, content, breaks, diagnostics }: SectionDraft): boolean {
  return (
    heading !== undefined ||
    breaks !== undefined ||
    content.children.length > 0 ||
    diagnostics.length > 0
  )
}

function lineOf(node: RootContent): number {
  return node.position?.start.line ?? 1
}
