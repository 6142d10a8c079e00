import type { Page } from '../front-matter'
import { INCLUDE, includedBy } from '../include-marks'
import { folderOf, pathKey, resolvePath } from '../paths'
import { readingOrder } from '../reading-order'
import { codeLineTest } from './line-reader'

/**
 * The pages that only secrets include. Such a page is no chapter of the whole book, so the writer
 * would not know that players get it. `openTextOf` gives nothing for a page that is itself secret.
 */
export function includedOnlyBySecrets(
  pages: Page[],
  openTextOf: (page: Page) => string | undefined,
): Set<Page> {
  const includers = pages.filter(({ body }) => INCLUDE.test(body))
  if (includers.length === 0) return new Set()
  const hidden = new Set(includers.flatMap((page) => includedIn(page.body, page, pages)))
  for (const { page, isListed } of readingOrder(pages).chapters) if (isListed) hidden.delete(page)
  // A set's loop also visits what is added on the way.
  const reached = new Set(includers.filter((page) => !hidden.has(page)))
  for (const page of reached) {
    for (const included of includedIn(openTextOf(page) ?? '', page, pages)) {
      hidden.delete(included)
      reached.add(included)
    }
  }
  return hidden
}

function includedIn(text: string, from: Page, pages: Page[]): Page[] {
  const isCode = codeLineTest(text)
  return [...text.matchAll(new RegExp(INCLUDE, 'g'))].flatMap((found) => {
    if (isCode(found.index)) return []
    const { path } = includedBy(found)
    const keys = [folderOf(from.path), ''].map((folder) => pathKey(resolvePath(folder, path) ?? ''))
    const [exact] = keys.flatMap((key) => pages.filter((page) => pathKey(page.path) === key))
    const ending = `/${pathKey(path)}`
    const isAlike = (page: Page): boolean =>
      `/${pathKey(page.path)}`.endsWith(ending) || ending.endsWith(`/${pathKey(page.path)}`)
    return exact ?? pages.filter(isAlike)
  })
}
