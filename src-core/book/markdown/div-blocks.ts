import type { Html, RootContent } from 'mdast'
import { readAttributes } from './attributes'
import { brewOpening } from './dialects/homebrewery'
import { layoutLine, type BlockOpening } from './nodes'

const LONE_OPENER = /^\s*<div\b([^<>]*)>\s*$/i
const DIV_TAG = /<(\/?)div\b[^<>]*>/gi
const FOOTER = /<div class=["'](?:pageNumber|footnote)\b[^<>]*>[^<>]*<\/div>/g
/** Jekyll reads these inside HTML too. */
const KRAMDOWN_LINE = /^[ \t]*(?:\{:[^{}\n]*\}|(?:[-*]|1\.) TOC)[ \t]*$/gm
const BREAK =
  /<\w+ [^<>]*(?:break-(?:before|after) *: *(?:always|page|(column))|class=["']page-?break)/i

/**
 * Makes layout lines of the `div` tags that stand for a box, a wide block, a footer or a break, as
 * in the older Homebrewery and GM Binder. Other tags stay raw HTML.
 */
export function readDivs(siblings: RootContent[]): { nodes: RootContent[]; isOpen: boolean } {
  const nodes: RootContent[] = []
  const open: { at: number; opens?: BlockOpening }[] = []
  for (const node of siblings) {
    if (node.type !== 'html') {
      nodes.push(node)
      continue
    }
    const { position } = node
    const broken = BREAK.exec(node.value)
    if (broken) nodes.push(layoutLine({ breaks: broken[1] ? 'column' : 'page', position }))
    const html: Html = { ...node, value: node.value.replace(FOOTER, '').replace(KRAMDOWN_LINE, '') }
    let cut = 0
    for (const { 0: tag, 1: slash, index } of [...html.value.matchAll(DIV_TAG)]) {
      const opener = slash ? open.pop() : undefined
      if (!slash) open.push({ at: nodes.length, opens: openingOf(html.value) })
      if (!opener?.opens) continue
      const before = html.value.slice(cut, index)
      if (before.trim() !== '') nodes.push({ ...html, value: before })
      nodes[opener.at] = layoutLine({ opens: opener.opens, position: nodes[opener.at]?.position })
      nodes.push(layoutLine({ closes: 'div', position }))
      cut = index + tag.length
    }
    const rest = html.value.slice(cut)
    if (rest.trim() !== '') nodes.push({ ...html, value: rest })
  }
  return { nodes, isOpen: open.some(({ opens }) => opens) }
}

function openingOf(html: string): BlockOpening | undefined {
  const [, typed] = LONE_OPENER.exec(html) ?? []
  if (typed === undefined) return undefined
  const attributes = readAttributes(typed)
  const opens = brewOpening('div', attributes)
  // mdBook's one box
  if (attributes.classes.includes('warning')) opens.kind ??= 'warning'
  return opens.kind || opens.isWide || opens.furniture ? opens : undefined
}
