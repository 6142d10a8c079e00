import { BORROWED, borrowedStretches, isWithin, type LineRange } from '../../book/borrowed'
import { compileBook } from '../../compile/compile-book'
import type { BookSource, Section } from '../../book/model'
import { plainLines } from '../../book/plain-lines'
import { checksumOf } from '../../common/checksum'
import { writeProse } from '../import/write-proposal'

export const APPENDIX = 'Appendix: borrowed rules'

/** A callout that an earlier borrowing left in a book. */
export interface BorrowedCallout {
  /** Names the lender and its section, and is the same each time that this is borrowed. */
  title: string
  /** As it now stands, without its quote marks or its first line. */
  body: string
  /** Of the body as it was written. Callouts from release 0.1 have none. */
  checksum?: string
}

/** Its marker records what was written, so that a later borrowing can tell if it was edited. */
export function writeCallout({ title, body, checksum }: BorrowedCallout): string {
  return quoted(`[!${BORROWED}${checksum ? `|${checksum}` : ''}] ${title}\n\n${body}`)
}

export function freshCallout(title: string, body: string): BorrowedCallout {
  return { title: writeProse(title), body, checksum: bodyChecksum(body) }
}

/** Lining up a table's columns is no edit. */
export function bodyChecksum(body: string): string {
  return checksumOf(
    body.replace(/-{2,}/g, '-').replace(/(?<=\S)\s+/g, (gap) => gap.replace(/^ +/, '')),
  )
}

export function quoted(text: string): string {
  return text.replace(/^/gm, '> ').replace(/^> $/gm, '>')
}

/** The book as it would be with nothing borrowed, and what is taken out of it. */
export function withoutBorrowed(source: BookSource): {
  own: BookSource
  callouts: BorrowedCallout[]
} {
  const { sections } = compileBook(source)
  const linesByFile = new Map(source.files.map(({ path, text }) => [path, linesOf(text)]))
  const callouts: BorrowedCallout[] = []
  const stretches = sections.flatMap((section): LineRange[] => {
    const lines = linesByFile.get(section.file) ?? []
    const borrowed = lines.length > 0 ? borrowedStretches(section) : []
    const parent = sections.find(({ id }) => id === section.parentId)
    const isInAppendix = [section, parent].some((each) => each?.title === APPENDIX)
    const found = borrowed.map((stretch) => ownLines(stretch, lines))
    for (const { from, to } of found) {
      callouts.push(readCallout(lines.slice(from - 1, to), parent?.title === APPENDIX && section))
    }
    const [first] = found
    const isAll =
      first &&
      lines
        .slice(section.line, first.from - 1)
        .join('')
        .trim() === ''
    return isInAppendix && isAll && found.at(-1)?.to === section.endLine && found.length === 1
      ? [{ ...first, from: section.line }]
      : found
  })
  const files = [...linesByFile].map(([path, lines]) => {
    const isKept = (_: string, index: number): boolean =>
      !stretches.some((stretch) => isWithin({ file: path, line: index + 1, column: 1 }, stretch))
    return { path, text: lines.filter(isKept).join('') }
  })
  return { own: { ...source, files }, callouts }
}

/** Each with its line end. */
export function linesOf(text: string): string[] {
  return plainLines(text).split(/(?<=\n)/)
}

/** A comment under a callout shows nothing, so it would pass for a part of the gap below. */
function ownLines(stretch: LineRange, lines: string[]): LineRange {
  const own = lines.slice(stretch.from - 1, stretch.to)
  const next = own.findIndex((line, at) => line.trim() !== '' && own[at - 1]?.trim() === '')
  return next < 0 ? stretch : { ...stretch, to: stretch.from + next - 1 }
}

/** In the appendix, release 0.1 left the lent section's name to the heading above. */
function readCallout([marker = '', ...lines]: string[], heading: Section | false): BorrowedCallout {
  const [, checksum, typed = ''] = /\[![^\]|]*(?:\|(\w+))?\][+-]? *(.*)/.exec(marker) ?? []
  const ending = heading ? `: ${writeProse(heading.title)}` : ''
  const title = checksum || typed.endsWith(ending) ? typed : typed + ending
  return { title, checksum, body: lines.join('').replace(/^> ?/gm, '').trim() }
}
