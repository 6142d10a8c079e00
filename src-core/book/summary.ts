import type { Link, Nodes } from 'mdast'
import { settingTexts, type Page } from './front-matter'
import { NestingError, refuseDeepLines } from './markdown/nesting'
import { parseMarkdown } from './markdown/parse-markdown'
import { decodeAddress, folderOf, pathKey, resolvePath } from './paths'
import { withoutComments } from './secrets/comments'
import { withoutCutLines } from './secrets/cut-lines'
import { SUMMARY_FILE, type SummaryEntry } from './summary-file'

/** The list of chapters that an mdBook or a GitBook has in `SUMMARY.md`. */
export interface Summary {
  page: Page
  title?: string
  /** Whether it says more than a list of chapters does, and so is also a page to read. */
  hasProse: boolean
  /** Only those that lead to a page. */
  entries: SummaryEntry[]
}

export function findSummary(pages: Page[]): Summary | undefined {
  const [page] = pages
    .filter(({ path }) => /^(?:[^/]+\/)?summary\.md$/i.test(path))
    .sort((a, b) => folderOf(a.path).length - folderOf(b.path).length)
  const root = page && parsed(page)
  if (!page || !root) return undefined
  const paths = new Map(pages.map(({ path }) => [pathKey(path), path]))
  const entries: SummaryEntry[] = []
  let [part, hasProse] = [undefined as string | undefined, false]

  function add(link: Link, level: number): void {
    const address = link.url || String(link.data?.hProperties?.dataWiki ?? '')
    const written = resolvePath(
      folderOf(page?.path ?? ''),
      decodeAddress(address.replace(/#.*/, '')),
    )
    const path = paths.get(pathKey(written ?? ''))
    if (path) entries.push({ path, level, title: (link.url && wordsOf(link)) || undefined, part })
  }

  function visit(node: Nodes, level: number): void {
    if (node.type === 'link') return add(node, level)
    if (node.type === 'text') hasProse ||= /\p{L}/u.test(node.value)
    const first = entries.length
    for (const child of 'children' in node ? node.children : []) {
      const isNested = node.type === 'listItem' && child.type === 'list' && entries.length > first
      visit(child, isNested ? level + 1 : level)
    }
  }

  root.forEach((node, index) => {
    const isHeading = node.type === 'heading' && !node.children.some(({ type }) => type === 'link')
    // A top heading on the first line is the summary's own title. No part holds a link without a bullet.
    if (isHeading) part = index === 0 && node.depth === 1 ? undefined : wordsOf(node)
    else if (node.type === 'thematicBreak' || node.type === 'paragraph') part = undefined
    if (!isHeading) visit(node, 0)
  })
  // A page that only happens to have the name, such as a rules summary, links to few of the others.
  const isOnlyList = !hasProse && page.path.endsWith(SUMMARY_FILE)
  const listsMost = entries.length > 0 && entries.length * 2 >= pages.length - 1
  return isOnlyList || listsMost
    ? { page, title: settingTexts(page, 'title')[0], hasProse, entries }
    : undefined
}

function parsed({ body }: Page): Nodes[] | undefined {
  try {
    refuseDeepLines(body)
    return parseMarkdown(withoutCutLines(withoutComments(body))).children.filter(
      ({ type }) => type !== 'html',
    )
  } catch (error) {
    // It is then a page of the book, and is reported when it is compiled as one.
    if (error instanceof NestingError) return undefined
    throw error
  }
}

function wordsOf(node: Nodes): string {
  if ('children' in node) return node.children.map(wordsOf).join('')
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : ''
}
