import { BORROWED, borrowedStretches, isWithin, type Stretch } from '../../book/borrowed'
import { compileBook } from '../../book/compile-book'
import type { Book, BookSource, Section, SourceFile } from '../../book/model'
import { plainLines } from '../../book/plain-lines'
import { foldName } from '../../names'
import type { Rules } from '../../rules/model'
import type { Mapping } from '../model'
import { writeProse } from '../write-proposal'
import { parcelsOf } from './parcels'
import { writeParcel } from './write-parcel'

const APPENDIX = 'Appendix: borrowed rules'

/** The book as it would be with nothing borrowed. */
export function withoutBorrowed(source: BookSource): BookSource {
  const { sections } = compileBook(source)
  const stretches = sections.flatMap((section): Stretch[] => {
    const borrowed = borrowedStretches(section)
    const [first] = borrowed
    const appendix = [section, sections.find(({ id }) => id === section.parentId)]
    const onlyBorrowed =
      section.content.children.filter(({ type }) => type === 'element').length === 1
    return first && onlyBorrowed && appendix.some((each) => each?.title === APPENDIX)
      ? [{ ...first, from: section.line }]
      : borrowed
  })
  const files = source.files.map(({ path, text }) => {
    const kept = linesOf(text).filter((_, index) => {
      const at = { file: path, line: index + 1, column: 1 }
      return !stretches.some((stretch) => isWithin(at, stretch))
    })
    return { path, text: kept.join('') }
  })
  return { ...source, files }
}

/**
 * The book's pages, with each of the lender's parcels in a callout at the end of the section that
 * takes it, or else in an appendix. Lines are only ever added. `book` is `source` compiled.
 */
export function attachRules(
  source: BookSource,
  book: Book,
  lender: Rules,
  mapping: Mapping,
): SourceFile[] {
  const { title } = lender.book.info
  const ownValues = new Set(book.values.flatMap(({ name }) => (name ? foldName(name) : [])))
  const added = new Map<Section | undefined, string[]>()
  const appendix = [`# ${APPENDIX}`, callout('Credit', writeProse(creditOf(lender.book)))]
  for (const parcel of parcelsOf(lender)) {
    const taker = book.sections.find(({ id }) => id === mapping[parcel.section.id])
    const text = writeParcel(parcel, {
      whole: !taker,
      ownValues,
      answersToName: (table) => lender.tables.named(table.name)?.source === table,
    })
    const heading = parcel.section.title
    if (!taker) appendix.push(`## ${writeProse(heading)}`, callout(`From ${title}`, text))
    else added.set(taker, [...(added.get(taker) ?? []), callout(`From ${title}: ${heading}`, text)])
  }
  const last = book.sections.at(-1)
  // A file's highest headings are chapters, so the appendix must not stand above them.
  const marks = /^#+/m.exec(source.files.find(({ path }) => path === last?.file)?.text ?? '')?.[0]
  const deeper = (text: string): string => text.replace(/^#/, marks?.slice(0, 5) ?? '#')
  added.set(last, [...(added.get(last) ?? []), ...appendix.map(deeper)])
  return source.files.map((file) => insert(file, added))
}

function creditOf({ info: { title, version, credits = '' } }: Book): string {
  const edition = version ? `${title}, version ${version}` : title
  return `The borrowed rules, tables, values and rulings in this book come from ${edition}. ${credits}`.trim()
}

function callout(title: string, body: string): string {
  return `[!${BORROWED}] ${writeProse(title)}\n\n${body}`
    .replace(/^/gm, '> ')
    .replace(/^> $/gm, '>')
}

function insert({ path, text }: SourceFile, added: Map<Section | undefined, string[]>): SourceFile {
  const lines = linesOf(text)
  for (const [section, blocks] of added) {
    if (section?.file !== path) continue
    const above = lines[section.endLine - 1] ?? ''
    const gap = `${above.endsWith('\n') ? '' : '\n'}${above.trim() === '' ? '' : '\n'}`
    const more = `${gap}${blocks.join('\n\n')}\n${section.endLine < lines.length ? '\n' : ''}`
    lines[section.endLine - 1] = above + more
  }
  return { path, text: lines.join('') }
}

/** Each with its line end. */
function linesOf(text: string): string[] {
  return plainLines(text).split(/(?<=\n)/)
}
