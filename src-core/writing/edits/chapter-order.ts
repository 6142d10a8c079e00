import { stringify } from 'yaml'
import { isBookPage, SETTINGS } from '../../book/book-info'
import { readPage, settingTexts, type Page, type Setting } from '../../book/front-matter'
import type { SourceFile } from '../../book/model'
import { pathKey, resolvePath } from '../../book/paths'
import { readingOrder } from '../../book/reading-order'
import { withSettings } from '../../book/with-settings'
import { sameData } from '../../common/same-data'

const ITEM = /^\s*- /

/** The paths of a book's pages, in reading order. */
export function chapterOrder(files: SourceFile[]): string[] {
  if (files.length === 1) return files.map(({ path }) => path)
  return readingOrder(files.map(readPage)).chapters.map(({ page }) => page.path)
}

/** A lone page's front matter describes the book only while it is alone. This `book.md` takes over. */
export function settingsOfLonePage(files: SourceFile[]): SourceFile | undefined {
  const [page] = files.length === 1 ? files.map(readPage) : []
  if (!page || isBookPage(page)) return undefined
  const given = [...page.settings].filter(([name]) => SETTINGS.includes(name))
  const settings = given.map(([name, { shape }]) => {
    const texts = settingTexts(page, name)
    return [name, shape === 'list' ? texts : texts[0]]
  })
  if (settings.length === 0) return undefined
  return { path: 'book.md', text: withSettings('', Object.fromEntries(settings)) }
}

/**
 * The `book.md` under which `files` are read in `order`, with `gone` off its list. Nothing, if
 * the book has no list of chapters and needs none. Only the lines of the list change.
 */
export function withChapterOrder(
  files: SourceFile[],
  order: string[],
  gone?: string,
): SourceFile | undefined {
  const { path, text } = files.find(isBookPage) ?? { path: 'book.md', text: '' }
  const page = readPage({ path, text })
  const listed = page.settings.get('chapters')
  const isChapter = (path: string): boolean => !isBookPage({ path })
  const chapters = order.filter(isChapter)
  if (!listed && sameData(chapterOrder(files).filter(isChapter), chapters)) return undefined
  if (page.offset === 0) return { path, text: withSettings(text, { chapters }) }

  const lines = text.split('\n')
  const known = [...order, ...(gone ? [gone] : [])].map((chapter) => `${pathKey(chapter)}/`)
  const written = (listed?.values ?? []).map(({ text, line }) => ({
    key: pathKey(resolvePath('', text) ?? text),
    line: ITEM.test(lines[line - 1] ?? '') ? lines[line - 1] : undefined,
    text,
  }))
  const bullet = ITEM.exec(written[0]?.line ?? '')?.[0] ?? '  - '
  const itemFor = (chapter: string): string =>
    written.find(({ key }) => key === pathKey(chapter))?.line ??
    bullet + stringify(chapter, { lineWidth: 0 }).trimEnd()
  // An entry whose file is yet to be written, or did not open, is not ours to drop.
  const awaited = written.filter(({ key }) => !known.some((other) => other.startsWith(`${key}/`)))
  const items = [...chapters, ...awaited.map(({ text }) => text)].map(itemFor)
  return { path, text: withItems(lines, page, listed, items).join('\n') }
}

function withItems(
  lines: string[],
  page: Page,
  listed: Setting | undefined,
  items: string[],
): string[] {
  const closer = page.offset - 1
  if (!listed) return lines.toSpliced(closer, 0, 'chapters:', ...items)
  const next = [...page.settings.values()].find(({ line }) => line > listed.line)
  const old = lines.slice(listed.line, next ? next.line - 1 : closer)
  const [name = ''] = lines.slice(listed.line - 1)
  // The items take the places of the old ones, so that comments and gaps stay where they were.
  const last = old.findLastIndex((line) => ITEM.test(line))
  const left = [...items]
  const body = old.flatMap((line, index) => {
    if (ITEM.test(line)) return left.splice(0, index === last ? Infinity : 1)
    return /^\s*(?:#|$)/.test(line) ? line : []
  })
  const opener = last < 0 ? name.replace(/:.*/, ':') : name
  return lines.toSpliced(listed.line - 1, old.length + 1, opener, ...left, ...body)
}
