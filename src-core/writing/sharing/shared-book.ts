import { frontPageOf, isBookPage, readBookInfo } from '../../book/book-info'
import { frontMatterFields, READ_SETTINGS } from '../../book/collections/front-matter-fields'
import { readPage } from '../../book/front-matter'
import type { Book, BookSource, SourceFile } from '../../book/model'
import { withoutCutLines } from '../../book/secrets/cut-lines'
import { eachElement } from '../../book/section/tree'
import { findSummary } from '../../book/summary'
import { filesWithSummary } from '../../book/summary-file'
import { fieldsShownIn } from '../../book/variables/fill-page-fields'
import { withSettings } from '../../book/with-settings'
import { baseOf, basePath } from '../../book/layers'
import { charactersForPlayers } from '../../players-edition/open-characters'
import type { AudienceEdition } from '../../players-edition/players-edition'
import { blocksOf } from '../../reference/passages'

/** One book of a shared file, by its own paths. */
export interface SharedBook {
  /** Set for a base. */
  base?: { id: string; location: string }
  texts: SourceFile[]
  pictures: string[]
}

/** The files that carry an edition and its bases. A co-writer also gets what nothing uses. */
export function sharedBooksOf(edition: AudienceEdition, withGm: boolean): SharedBook[] {
  const { source, rules } = edition
  const used = picturesUsedIn(rules.book)
  const characters = withGm ? source.characters : charactersForPlayers(edition)
  return [undefined, ...(source.bases ?? [])].map((base) => {
    const book = base ?? source
    const prefix = base ? basePath(base.id, '') : ''
    const isOwn = (path: string): boolean => baseOf(source.bases, path) === base
    const { cover } = readBookInfo(book.name, book.files.map(readPage)).info
    const shown = [...used].filter(isOwn).map((path) => path.slice(prefix.length))
    const pages = filesWithSummary(book).filter((file) => !isBookPage(file))
    const fields = new Map(
      [...frontMatterFields(pages.map(readPage))].map(([page, keys]) => [page.path, keys]),
    )
    return {
      base,
      texts: [
        ...[frontPage(book), ...pages].map(({ path, text }) => ({
          path,
          text: withoutCutLines(withGm ? text : withoutUnreadSettings(text, fields.get(path))),
        })),
        ...characters
          .filter(({ path }) => isOwn(path))
          .map(({ path, text }) => ({ path: path.slice(prefix.length), text })),
      ],
      pictures: (withGm && book.images) || [...shown, ...coverAmong(book, cover)],
    }
  })
}

/** Other tools' settings show nowhere in the book, so the writer cannot see them go. */
function withoutUnreadSettings(text: string, fields: string[] = []): string {
  const { settings, body } = readPage({ path: '', text })
  const shown = [...fields, ...fieldsShownIn(body)]
  const unread = [...settings.keys()].filter(
    (name) => !READ_SETTINGS.has(name) && !shown.includes(name),
  )
  if (unread.length === 0) return text
  if (unread.length === settings.size) return body
  return withSettings(text, Object.fromEntries(unread.map((name) => [name, undefined])))
}

function coverAmong({ images }: BookSource, cover: string | undefined): string[] {
  const path = cover?.replace(/^\.?\//, '')
  return path && (images?.includes(path) ?? true) ? [path] : []
}

/** With those of the prose that house rules replace, which the reader shows on request. */
function picturesUsedIn({ sections }: Book): Set<string> {
  const paths = new Set<string>()
  const contents = sections.flatMap(({ content, change }) => [content, change?.was ?? []].flat())
  eachElement(contents.flatMap(blocksOf), ({ properties: { dataBookPath } }) => {
    if (dataBookPath) paths.add(String(dataBookPath))
  })
  return paths
}

/** A book that takes its id and title from its folder's name must state them to keep them. */
function frontPage(book: BookSource): SourceFile {
  const files = filesWithSummary(book)
  const pages = files.map(readPage)
  const { info } = readBookInfo(book.name, pages, findSummary(pages)?.title)
  const front = frontPageOf(files)
  if (!front || !isBookPage(front)) return { path: 'book.md', text: withSettings('', { ...info }) }
  const { settings } = readPage(front)
  const isNamed = settings.has('id') && settings.has('title')
  const text = isNamed ? front.text : withSettings(front.text, { id: info.id, title: info.title })
  return { path: 'book.md', text }
}
