import { diagnostic, type Diagnostic } from '../common/diagnostic'
import { basePath } from '../book/layers'
import { stackBooks, type OutlinedBook } from '../house-rules/stack-books'
import { coverFaults, isBookPage, readBookInfo } from '../book/book-info'
import { frontMatterFields, withFieldsShown } from '../book/collections/front-matter-fields'
import { termsOf } from '../book/collect-tables'
import { withoutConflicts } from '../book/conflict-markers'
import { readPage, type Page } from '../book/front-matter'
import { withIncludes } from '../book/includes'
import { LIMITS } from '../book/limits'
import { NestingError } from '../book/markdown/nesting'
import type { Book, BookInfo, BookSource } from '../book/model'
import { oncePerKind } from '../book/once-per-kind'
import { outline } from '../book/outline'
import type { Chunk, PlacedDraft } from '../book/parse-chunk'
import { parseFile } from '../book/parse-file'
import { place } from '../book/placement'
import { readingOrder } from '../book/reading-order'
import { filesWithSummary } from '../book/summary-file'
import { fillPageFields } from '../book/variables/fill-page-fields'
import { fillVariables } from '../book/variables/fill-variables'
import { createPassCache } from '../common/pass-cache'

/** Shorter runs spend more on starting the parser, and longer ones on syntax that little of them has. */
export const STRIDE_OF_ONE_PASS = 3000

/** Compiles a book once. An author's mistakes are diagnostics, never exceptions. */
export function compileBook(source: BookSource): Book {
  return createBookCompiler(STRIDE_OF_ONE_PASS)(source)
}

/**
 * A `compileBook` for a book that is being edited: it reparses only the sections whose text has
 * changed. Successive results share their unchanged content, so treat them as read-only.
 */
export function createBookCompiler(stride = 0): (source: BookSource) => Book {
  const startPagePass = createPassCache<Page>()
  const startChunkPass = createPassCache<Chunk | undefined>()
  return (source) => {
    const recallPage = startPagePass()
    const recallChunk = startChunkPass()
    const read = (book: BookSource, prefix: string): OutlinedBook => {
      const pages = filesWithSummary(book).map((file) =>
        recallPage(`${file.path}\0${file.text}`, () => withoutConflicts(readPage(file))),
      )
      return readVolume(book, pages, prefix, (page) =>
        parseFile(page.body, recallChunk, stride, (text) =>
          fillPageFields(fillVariables(text), page),
        ),
      )
    }
    const bases = (source.bases ?? []).map((base) => read(base, basePath(base.id, '')))
    return assemble(read(source, ''), bases)
  }
}

type Parse = (page: Page) => PlacedDraft[]

/** Outlines one book. `prefix` goes before its paths, which sets a base's apart. */
function readVolume(source: BookSource, pages: Page[], prefix: string, parse: Parse): OutlinedBook {
  const { chapters: ordered, summary, diagnostics: orderFaults } = readingOrder(pages)
  const { info, diagnostics: infoFaults } = readBookInfo(source.name, pages, summary?.title)
  const chapters = ordered.filter(({ page }) => page !== summary?.page)
  const refusals: Diagnostic[] = []
  const fields = frontMatterFields(pages)
  const outlined = outline(chapters, info.title, (page) => {
    const [drafts, keys] = [parsePage(page, parse, refusals), fields.get(page)]
    return keys ? withFieldsShown(page, keys, drafts) : drafts
  })
  const diagnostics = [
    ...source.diagnostics,
    ...pages.flatMap(frontMatterFaults),
    ...infoFaults,
    ...coverFaults(pages, source.images),
    ...orderFaults,
    ...refusals,
    ...outlined.flatMap(({ section, draft }) => draft.diagnostics.map((d) => place(d, section))),
  ]
  for (const { section } of outlined) section.file = prefix + section.file
  return {
    info,
    outlined,
    files: chapters.map(({ page }) => prefix + page.path),
    listed: chapters.filter(({ isListed }) => isListed).map(({ page }) => prefix + page.path),
    images: source.images?.map((path) => prefix + path),
    diagnostics: diagnostics.map((fault) => ({ ...fault, file: prefix + fault.file })),
  }
}

function assemble(own: OutlinedBook, bases: OutlinedBook[]): Book {
  const volumes = [...bases, own]
  const listed = new Set(volumes.flatMap((volume) => volume.listed))
  const { diagnostics: found, ...body } = withIncludes(stackBooks(own, bases), listed)
  const diagnostics = [...volumes.flatMap((volume) => volume.diagnostics), ...found]
  const ranks = new Map(volumes.flatMap(({ files }) => files).map((file, index) => [file, index]))
  const rank = ({ file }: Diagnostic): number => ranks.get(file) ?? -1
  return {
    info: bases.reduceRight(inheriting, own.info),
    ...body,
    terms: termsOf(body.tables),
    diagnostics: oncePerKind(diagnostics.sort((a, b) => rank(a) - rank(b) || a.line - b.line)),
  }
}

/** House rules look like their base, and credit it, unless they say otherwise. */
function inheriting(
  info: BookInfo,
  { info: { accent, language, decimals, credits } }: OutlinedBook,
): BookInfo {
  return { accent, language, decimals, credits, ...info }
}

function parsePage(page: Page, parse: Parse, refusals: Diagnostic[]): PlacedDraft[] {
  try {
    return parse(page)
  } catch (error) {
    if (!(error instanceof NestingError)) throw error
    const message = `This file is left out, because it nests quotes, lists or tags more than ${LIMITS.nesting} deep. Flatten them.`
    const at = { file: page.path, line: error.line + page.offset, column: 1 }
    refusals.push(diagnostic('error', 'nested-too-deep', message, at))
    return []
  }
}

/** Only the front matter of `book.md` is ours; that of other pages may be for another tool. */
function frontMatterFaults(page: Page): Diagnostic[] {
  if (!isBookPage(page)) return page.diagnostics
  return page.diagnostics.map((fault) => ({ ...fault, severity: 'error' }))
}
