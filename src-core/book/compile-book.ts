import { diagnostic, type Diagnostic } from '../diagnostic'
import { isBookPage, readBookInfo } from './book-info'
import { collectTables, termsOf } from './collect-tables'
import { readPage, type Page } from './front-matter'
import { LIMITS } from './limits'
import { resolveLinks } from './links/resolve-links'
import { NestingError } from './markdown/nesting'
import type { Book, BookSource } from './model'
import { outline } from './outline'
import type { Chunk, PlacedDraft } from './parse-chunk'
import { parseFile } from './parse-file'
import { place, placeInSection } from './placement'
import { readingOrder } from './reading-order'
import { createRecall, type Recall } from './recall'

/** Compiles a book once. An author's mistakes are diagnostics, never exceptions. */
export function compileBook(source: BookSource): Book {
  return createBookCompiler()(source)
}

/**
 * A `compileBook` for a book that is being edited: it reparses only the sections whose text has
 * changed. Successive results share their unchanged content, so treat them as read-only.
 */
export function createBookCompiler(): (source: BookSource) => Book {
  const startPagePass = createRecall<Page>()
  const startChunkPass = createRecall<Chunk | undefined>()
  return (source) => {
    const recallPage = startPagePass()
    const pages = source.files.map((file) =>
      recallPage(`${file.path}\0${file.text}`, () => readPage(file)),
    )
    return assemble(source, pages, startChunkPass())
  }
}

function assemble(source: BookSource, pages: Page[], recall: Recall<Chunk | undefined>): Book {
  const { info, diagnostics: infoFaults } = readBookInfo(source.name, pages)
  const { chapters, diagnostics: orderFaults } = readingOrder(pages)
  const refusals: Diagnostic[] = []
  const outlined = outline(chapters, info.title, (page) => parsePage(page, recall, refusals))
  const tables = collectTables(outlined, info.title)
  const { sections, links, diagnostics: linkFaults } = resolveLinks(outlined, tables, source.images)
  const diagnostics = [
    ...source.diagnostics,
    ...pages.flatMap(frontMatterFaults),
    ...infoFaults,
    ...orderFaults,
    ...refusals,
    ...outlined.flatMap(({ section, draft }) => draft.diagnostics.map((d) => place(d, section))),
    ...linkFaults,
  ]
  const ranks = new Map(chapters.map(({ page }, index) => [page.path, index]))
  const rank = ({ file }: Diagnostic): number => ranks.get(file) ?? -1
  return {
    info,
    sections,
    tables,
    terms: termsOf(tables),
    values: outlined.flatMap(({ section, draft }) =>
      draft.values.map((value) => placeInSection(value, section)),
    ),
    rulesBlocks: outlined.flatMap(({ section, draft }) =>
      draft.rulesBlocks.map((block) => placeInSection(block, section)),
    ),
    links,
    diagnostics: diagnostics.sort((a, b) => rank(a) - rank(b) || a.line - b.line),
  }
}

function parsePage(
  page: Page,
  recall: Recall<Chunk | undefined>,
  refusals: Diagnostic[],
): PlacedDraft[] {
  try {
    return parseFile(page.body, recall)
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
