import { frontPageOf } from '../book/book-info'
import { compileBook } from './compile-book'
import { readPage } from '../book/front-matter'
import type { Book, BookSource, Section, SourceFile } from '../book/model'
import { DEEPEST } from '../book/outline'
import { readingOrder } from '../book/reading-order'
import { filesWithSummary } from '../book/summary-file'

/** Where an excerpt starts: at a section as it last was, of which `line` has to be shown. */
export interface ExcerptStart {
  section: Pick<Section, 'file' | 'line' | 'depth'>
  line: number
}

/** Enough to fill a tall window. */
const LETTERS = 3500

/**
 * A screenful of a long book, to read while the rest compiles: from `start`, or else from its
 * beginning. Files and lines are those of the whole book; ids, links and diagnostics may not be.
 */
export function compileExcerpt(source: BookSource, start?: ExcerptStart): Book | undefined {
  if (source.bases) return introductionOf(source, start)
  const { name, images } = source
  const files = filesWithSummary(source)
  const resumed = files.find(({ path }) => path === start?.section.file)
  const cuts = resumed && start ? [cut(resumed, start.section.line, start.line)] : openingOf(files)
  const book = compileBook({ name, images, files: cuts, characters: [], diagnostics: [] })
  // A page that stands alone would be taken to describe the book.
  const { info } = compileBook(withOnlyFrontPage(source))
  const sections = cuts.flatMap(({ path }) => book.sections.filter(({ file }) => file === path))
  const lower = resumed && start ? start.section.depth - (sections[0]?.depth ?? 1) : 0
  for (const each of sections) each.depth = Math.max(1, Math.min(DEEPEST, each.depth + lower))
  return { ...book, info, sections }
}

/** Only the first section of house rules reads the same before they are laid on their bases. */
function introductionOf(source: BookSource, start?: ExcerptStart): Book | undefined {
  const own = withOnlyFrontPage(source)
  const file = own.files[0]?.path
  if (start && start.section.file !== file) return undefined
  const book = compileBook({ ...own, bases: source.bases?.map(withOnlyFrontPage) })
  const [first] = book.sections
  if (!first || first.file !== file || (start && start.line > first.endLine)) return undefined
  return { ...book, sections: [first] }
}

function withOnlyFrontPage<Source extends BookSource>(source: Source): Source {
  const front = frontPageOf(filesWithSummary(source))
  const files = front ? [cut(front, 1, 1)] : []
  return { ...source, files, summary: undefined, characters: [], diagnostics: [] }
}

function openingOf(files: SourceFile[]): SourceFile[] {
  const opening: SourceFile[] = []
  let room = LETTERS
  for (const { page } of readingOrder(files.map(readPage)).chapters) {
    const file = files.find(({ path }) => path === page.path)
    if (room <= 0 || !file) break
    opening.push(cut(file, 1, 1, room))
    room -= file.text.length
  }
  return opening
}

/** From line `first` to the end of a paragraph well past line `last`. Lines above are left blank. */
function cut({ path, text }: SourceFile, first: number, last: number, room = LETTERS): SourceFile {
  const from = startOfLine(text, first)
  const blankLine = /\n\r?\n/g
  blankLine.lastIndex = startOfLine(text, last) + room
  return { path, text: '\n'.repeat(first - 1) + text.slice(from, blankLine.exec(text)?.index) }
}

function startOfLine(text: string, line: number): number {
  let at = 0
  for (let passed = 1; passed < line; passed++) at = text.indexOf('\n', at) + 1 || text.length
  return at
}
