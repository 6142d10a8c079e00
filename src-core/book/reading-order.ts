import type { Nodes } from 'mdast'
import { diagnostic, type Diagnostic } from '../common/diagnostic'
import { didYouMean, foldName } from '../common/names'
import { isBookPage } from './book-info'
import { settingTexts, type Page, type Setting } from './front-matter'
import { groupBy } from '../common/group-by'
import { NestingError, refuseDeepLines } from './markdown/nesting'
import { parseMarkdown } from './markdown/parse-markdown'
import { decodeAddress, fileNameOf, folderOf, resolvePath, withoutExtension } from './paths'

export interface Chapter {
  page: Page
  /** An earlier page, under whose first section this one's sections stand in the outline. */
  parent?: Page
}

const ORDER_SETTINGS = ['nav_order', 'order', 'weight', 'sidebar_position']
/** All that is read from the front matter of a page, to name it, place it or link to it. */
export const PAGE_SETTINGS = [
  ...ORDER_SETTINGS,
  ...'title alias aliases parent grand_parent permalink redirect_from'.split(' '),
]

/** `book.md`, then what its `chapters` or a `SUMMARY.md` lists, then all the other pages. */
export function readingOrder(pages: Page[]): { chapters: Chapter[]; diagnostics: Diagnostic[] } {
  const sorted = pages
    .map((page) => ({ page, key: sortKey(page.path) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(a.page.path, b.page.path))
    .map(({ page }) => page)
  const bookPage = sorted.find(isBookPage)
  const setting = bookPage?.settings.get('chapters')
  const diagnostics: Diagnostic[] = []
  const listed = setting ? listedChapters(setting, sorted, diagnostics) : summarised(sorted)
  const chapters = new Map<Page, Chapter>(bookPage ? [[bookPage, { page: bookPage }]] : [])
  for (const chapter of listed) if (!chapters.has(chapter.page)) chapters.set(chapter.page, chapter)
  const rest = byFrontMatter(sorted.filter((page) => !chapters.has(page)))
  return { chapters: [...chapters.values(), ...rest], diagnostics }
}

/** The folder that a page introduces: `rules/index.md`, `rules/README.md` and `rules/rules.md` do. */
export function introducedFolder(path: string): string | undefined {
  const folder = folderOf(path)
  const name = pathKey(fileNameOf(path))
  const names = ['index', '_index', 'readme', foldName(fileNameOf(folder))]
  return names.includes(name) ? folder : undefined
}

/** The key under which a page is found, whatever the case and with or without its extension. */
export function pathKey(path: string): string {
  return foldName(withoutExtension(path))
}

function listedChapters(setting: Setting, pages: Page[], diagnostics: Diagnostic[]): Chapter[] {
  if (setting.shape === 'other' || (setting.shape === 'text' && setting.values.length > 0)) {
    const message = 'The chapters must be a list. Put each file on its own line, after "- ".'
    diagnostics.push(diagnostic('error', 'bad-setting', message, setting))
    if (setting.shape === 'text') return []
  }
  const seen = new Set<string>()
  return setting.values.flatMap((written) => {
    const key = pathKey(resolvePath('', written.text) ?? written.text)
    const found = pages.filter(({ path }) => `${pathKey(path)}/`.startsWith(`${key}/`))
    if (found.length === 0) {
      const paths = pages.map(({ path }) => withoutExtension(path))
      const remedy = didYouMean(key, paths, 'Add the file, or take it off the list.')
      const message = `The book has no chapter "${written.text}". ${remedy}`
      diagnostics.push(diagnostic('error', 'missing-chapter', message, written))
    } else if (seen.has(key)) {
      const message = `"${written.text}" is listed twice. Take one of them off the list.`
      diagnostics.push(diagnostic('warning', 'repeated-chapter', message, written))
    }
    seen.add(key)
    return found.map((page) => ({ page }))
  })
}

/** The pages that an mdBook or GitBook `SUMMARY.md` links to, nested as its lists are. */
function summarised(pages: Page[]): Chapter[] {
  const summary = pages.find(({ path }) => /^(?:[^/]+\/)?summary\.md$/i.test(path))
  if (!summary) return []
  const byPath = new Map(pages.map((page) => [pathKey(page.path), page]))
  const chapters: Chapter[] = []
  const visit = (node: Nodes, parent: Page | undefined): void => {
    if (node.type === 'link') {
      const path = resolvePath(folderOf(summary.path), decodeAddress(node.url.replace(/#.*/, '')))
      const page = byPath.get(pathKey(path ?? ''))
      if (page) chapters.push({ page, parent })
    }
    const first = chapters.length
    for (const child of 'children' in node ? node.children : []) {
      const nested = node.type === 'listItem' && child.type === 'list'
      visit(child, (nested && chapters[first]?.page) || parent)
    }
  }
  try {
    refuseDeepLines(summary.body)
    visit(parseMarkdown(summary.body), undefined)
  } catch (error) {
    // The summary is also a page of the book, and is reported when it is compiled as one.
    if (!(error instanceof NestingError)) throw error
  }
  // A page that only happens to have the name, such as a rules summary, links to few of the others.
  return chapters.length * 2 >= pages.length - 1 ? chapters : []
}

/** Nests by Jekyll's `parent` and orders by `nav_order` and its kin; otherwise keeps the order. */
function byFrontMatter(pages: Page[]): Chapter[] {
  const titled = groupBy(pages, (page) => settingTexts(page, 'title')[0])
  const children = groupBy(pages, (page) => {
    const [grandparent] = settingTexts(page, 'grand_parent')
    const named = titled.get(settingTexts(page, 'parent')[0]) ?? []
    if (!page.settings.has('parent')) return undefined
    return named.find((other) => settingTexts(other, 'parent')[0] === grandparent) ?? named[0]
  })
  const chapters = new Map<Page, Chapter>()
  const addAll = (siblings: Page[], parent: Page | undefined, depth: number): void => {
    for (const page of inStatedOrder(siblings, parent !== undefined)) {
      if (chapters.has(page)) continue
      chapters.set(page, { page, parent })
      if (depth < 6) addAll(children.get(page) ?? [], page, depth + 1)
    }
  }
  addAll(children.get(undefined) ?? [], undefined, 1)
  // Pages that are each other's parents are reached from no top page.
  addAll(pages, undefined, 1)
  return [...chapters.values()]
}

/** Without a common parent, a stated order counts only among the pages of one folder. */
function inStatedOrder(pages: Page[], together: boolean): Page[] {
  const rank = (page: Page): number => {
    const [stated] = ORDER_SETTINGS.flatMap((name) => settingTexts(page, name))
    if (Number.isFinite(Number(stated))) return Number(stated)
    return introducedFolder(page.path) === undefined ? Number.MAX_VALUE : -Number.MAX_VALUE
  }
  const groupOf = (page: Page): string => (together ? '' : folderOf(page.path))
  const groups = groupBy(pages, groupOf)
  for (const group of groups.values()) group.sort((a, b) => Math.sign(rank(a) - rank(b))).reverse()
  return pages.map((page) => groups.get(groupOf(page))?.pop() ?? page)
}

/** Sorts numbers by value, ignores case and accents, and puts a folder's introduction first. */
function sortKey(path: string): string {
  return `${introducedFolder(path) ?? withoutExtension(path)}/`
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(12, '0'))
    .replaceAll('/', '\0')
    .replace(/^\0$/, '')
}

function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}
