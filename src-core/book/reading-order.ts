import { diagnostic, type Diagnostic } from '../common/diagnostic'
import { didYouMean } from '../common/names'
import { isBookPage } from './book-info'
import { settingTexts, type Page, type Setting } from './front-matter'
import { groupBy } from '../common/group-by'
import { folderOf, introducedFolder, pathKey, resolvePath, withoutExtension } from './paths'
import { findSummary, type Summary } from './summary'

export interface Chapter {
  page: Page
  /** An earlier page, under whose first section this one's sections stand in the outline. */
  parent?: Page
  /** Whether `book.md` or a summary names it. */
  isListed?: boolean
  /** What a summary calls it, and the part that it stands in there. */
  title?: string
  part?: string
}

const ORDER_SETTINGS = ['nav_order', 'order', 'weight', 'sidebar_position']
/** All that is read from the front matter of a page, to name it, place it or link to it. */
export const PAGE_SETTINGS = [
  ...ORDER_SETTINGS,
  ...'title alias aliases parent grand_parent permalink redirect_from'.split(' '),
]

/** `book.md`, then what its `chapters` or a `SUMMARY.md` lists, then all the other pages. */
export function readingOrder(pages: Page[]): {
  chapters: Chapter[]
  /** Set when the contents stand for it, so that it is not shown as a page. */
  summary?: Summary
  diagnostics: Diagnostic[]
} {
  const sorted = pages
    .map((page) => ({ page, key: sortKey(page.path) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(a.page.path, b.page.path))
    .map(({ page }) => page)
  const bookPage = sorted.find(isBookPage)
  const setting = bookPage?.settings.get('chapters')
  const diagnostics: Diagnostic[] = []
  const summary = findSummary(sorted)
  const listed = setting
    ? listedChapters(setting, sorted, diagnostics)
    : summary
      ? summarised(summary, sorted)
      : []
  const chapters = new Map<Page, Chapter>(
    bookPage ? [[bookPage, { page: bookPage, isListed: true }]] : [],
  )
  for (const chapter of listed) {
    if (!chapters.has(chapter.page)) chapters.set(chapter.page, { ...chapter, isListed: true })
  }
  const rest = byFrontMatter(sorted.filter((page) => !chapters.has(page)))
  const isPage = summary && (summary.hasProse || chapters.has(summary.page))
  return {
    chapters: [...chapters.values(), ...rest],
    summary: isPage ? undefined : summary,
    diagnostics,
  }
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

/** The pages that a summary links to, nested as its lists are. */
function summarised({ entries }: Summary, pages: Page[]): Chapter[] {
  const byPath = new Map(pages.map((page) => [page.path, page]))
  const above: Page[] = []
  return entries.flatMap(({ path, level, title, part }) => {
    const page = byPath.get(path)
    if (!page) return []
    above.splice(level, Infinity, page)
    return { page, parent: above.at(-2), title, part }
  })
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
