import type { TextChange } from './book-text'
import { isBookPage } from '../../book/book-info'
import { readPage } from '../../book/front-matter'
import type { Book, SourceFile } from '../../book/model'
import {
  decodeAddress,
  fileNameOf,
  MARKDOWN_FILE,
  pathKey,
  resolvePath,
  withoutExtension,
} from '../../book/paths'
import { foldName } from '../../common/names'

/** The page in an address: of a wiki link, in angle brackets, or of a link, definition or tag. */
const ADDRESS =
  /(?<=\[\[)(?<wiki>[^[\]|#\n\\]+)|(?<=(?:\]\(|\]:)[ \t]*<)[^<>#?\n]+|(?<=\]\([ \t]*|\]:[ \t]*)(?:[^\s()<>#?]|\([^\s()]*\))+|(?<=href=["'])[^"'#?\n]+/g
const PAGE_ENDING = /\.(?:md|markdown|mdown|mkd|html?)$/i

/**
 * The changes that keep links leading to the file `from` once it is named `to`, in the same folder.
 * `book` must have been compiled from `files`, whose line ends must be LF.
 */
export function followRenamedFile(
  book: Book,
  files: SourceFile[],
  from: string,
  to: string,
): TextChange[] {
  const sections = book.sections.filter(({ file }) => file === from)
  const ids = new Set(sections.map(({ id }) => id))
  const links = book.links.filter(({ targetSectionId }) => ids.has(targetSectionId ?? ''))
  const name = withoutExtension(fileNameOf(to))

  /** A bare name goes on working if it is also the file's first heading, and no other. */
  function isOwnTitle(page: string): boolean {
    const namesakes = book.sections.filter(({ title }) => foldName(title) === foldName(page))
    const [only] = namesakes
    const heading = files.find(({ path }) => path === from)?.text.split('\n')[(only?.line ?? 0) - 1]
    return namesakes.length === 1 && only === sections[0] && /^#/.test(heading ?? '')
  }

  const relinked = files.flatMap(({ path: file, text }) => {
    const pages = new Set(
      links
        .filter((link) => link.file === file)
        .map(({ target }) => target.replace(/[#?].*/, '').trim()),
    )
    if (pages.size === 0) return []
    return [...text.matchAll(ADDRESS)].flatMap(({ 0: written, index, groups }): TextChange[] => {
      const wiki = groups?.wiki !== undefined
      const page = wiki ? written.trim() : decodeAddress(written)
      const namesFile =
        pathKey(fileNameOf(page).replace(PAGE_ENDING, '')) === pathKey(fileNameOf(from))
      if (!pages.has(page) || !namesFile || (wiki && isOwnTitle(page))) return []
      const end = index + written.length
      const ending = PAGE_ENDING.exec(page)?.[0] ?? ''
      const start = index + written.lastIndexOf('/') + 1
      const insert = (wiki ? name : encodeName(name)) + ending
      const needsLabel = wiki && text.startsWith(']]', end) && !MARKDOWN_FILE.test(page)
      return [
        {
          file,
          from: start,
          to: end,
          insert: needsLabel ? insert + label(text, index, page) : insert,
        },
      ]
    })
  })
  return [...relinked, ...keepSecret(files, from, to)]
}

/** A page that `book.md` lists as the GM's must stay on that list. */
function keepSecret(files: SourceFile[], from: string, to: string): TextChange[] {
  const front = files.find(isBookPage)
  const listed = (front && readPage(front).settings.get('gm')?.values) ?? []
  return listed.flatMap(({ text, file, line, column }) => {
    if (!front || pathKey(resolvePath('', text) ?? text) !== pathKey(from)) return []
    const above = front.text.split('\n', line - 1).join('\n')
    const start = above.length + column
    const quotes = /["']/.test(front.text.charAt(start)) ? 2 : 0
    return { file, from: start, to: start + text.length + quotes, insert: JSON.stringify(to) }
  })
}

export function encodeName(name: string): string {
  return name.replace(/[\s()<>'"%]/g, (mark) =>
    /[()']/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark),
  )
}

/** Keeps the words that the link shows. In a table, a bare pipe would end the cell. */
function label(text: string, at: number, words: string): string {
  const line = text.slice(text.lastIndexOf('\n', at) + 1, at)
  return `${/^[\s>]*\|/.test(line) ? '\\|' : '|'}${words}`
}
