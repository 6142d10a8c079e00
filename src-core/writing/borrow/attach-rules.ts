import { groupBy } from '../../common/group-by'
import type { Book, BookSource, Section, SourceFile } from '../../book/model'
import { foldName } from '../../common/names'
import type { Rules } from '../../rules/model'
import type { BorrowingConflict, Mapping } from '../import/model'
import { writeProse } from '../import/write-proposal'
import {
  APPENDIX,
  bodyChecksum,
  freshCallout,
  linesOf,
  quoted,
  writeCallout,
  type BorrowedCallout,
} from './borrowed-callouts'
import type { Lender } from './lender'
import type { LentSection } from './lent-sections'
import { writeLentSection } from './write-lent-section'

/** A callout to write, in the section that takes it or else under `heading` in the appendix. */
interface Loan {
  callout: BorrowedCallout
  taker?: Section
  heading?: string
  /** Its body as it would be in the other kind of place. */
  otherBody?: string
}

export interface AttachedRules {
  files: SourceFile[]
  conflicts: BorrowingConflict[]
}

/**
 * The book's pages, with each of the lender's parcels in a callout at the end of the section that
 * takes it, or else in an appendix. Lines are only ever added. `book` is `source` compiled. Those
 * of the `earlier` callouts that were edited stay as they are, unless their titles are `replaced`.
 */
export function attachRules(
  { source, book }: { source: BookSource; book: Book },
  lender: Lender,
  { mapping, replaced }: { mapping: Mapping; replaced: string[] },
  earlier: BorrowedCallout[],
): AttachedRules {
  const waiting = groupBy(earlier, ({ title }) => title)
  const conflicts: BorrowingConflict[] = []
  const keepsEdit = ({ title, body, checksum }: BorrowedCallout, loan?: Loan): boolean => {
    const lent = [loan?.callout.body, loan?.otherBody]
      .flatMap((text) => text ?? [])
      .map(bodyChecksum)
    if ([checksum, ...lent].includes(bodyChecksum(body))) return false
    const lenderAgrees = checksum !== undefined && lent.includes(checksum)
    if (!lenderAgrees) conflicts.push({ title, yours: body, theirs: loan?.callout.body ?? '' })
    return !replaced.includes(title)
  }
  const loans = loansOf(book, lender, mapping).map((loan) => {
    const before = waiting.get(loan.callout.title)?.shift()
    return before && keepsEdit(before, loan) ? { ...loan, callout: before } : loan
  })
  const unmatched = [...waiting.values()].flat().filter((callout) => keepsEdit(callout))
  loans.push(...unmatched.map((callout) => ({ callout, heading: callout.title })))

  const last = book.sections.at(-1)
  // A file's highest headings are chapters, so the appendix must not stand above them.
  const text = source.files.find(({ path }) => path === last?.file)?.text ?? ''
  const marks = /^#+/m.exec(text)?.[0].slice(0, 5) ?? '#'
  const added = new Map<Section | undefined, string[]>()
  const appendix = [`${marks} ${APPENDIX}`]
  for (const { callout, taker, heading } of loans) {
    if (taker) added.set(taker, [...(added.get(taker) ?? []), writeCallout(callout)])
    else appendix.push(...(heading ? [`${marks}# ${heading}`] : []), writeCallout(callout))
  }
  added.set(last, [...(added.get(last) ?? []), ...appendix])
  return { files: source.files.map((file) => insert(file, added)), conflicts }
}

function loansOf(book: Book, lender: Lender, mapping: Mapping): Loan[] {
  const { title } = lender.rules.book.info
  const ownValues = new Set(book.values.flatMap(({ name }) => (name ? foldName(name) : [])))
  const write = (parcel: LentSection, rules: Rules, whole: boolean): string =>
    writeLentSection(parcel, {
      whole,
      ownValues,
      swapsDecimals: usesComma(book) !== usesComma(rules.book),
      answersToName: (table) => rules.tables.named(table.name)?.source === table,
    })
  const open = lender.parcels.map((parcel): Loan => {
    const taker = book.sections.find(({ id }) => id === mapping[parcel.section.id])
    const heading = parcel.section.title
    const callout = freshCallout(`From ${title}: ${heading}`, write(parcel, lender.rules, !taker))
    const otherBody = write(parcel, lender.rules, taker !== undefined)
    return { callout, taker, heading: writeProse(heading), otherBody }
  })
  // They stand together and unnamed, since even a heading may give a secret away.
  const secrets = lender.secrets.map((parcel) => write(parcel, lender.whole, false)).join('\n\n')
  const forGm = freshCallout(`From ${title}`, quoted(`[!gm]\n\n${secrets}`))
  return [
    { callout: freshCallout('Credit', writeProse(creditOf(lender.rules.book))) },
    ...(secrets ? [{ callout: forGm }] : []),
    ...open,
  ]
}

function usesComma({ info }: Book): boolean {
  return info.decimals === 'comma'
}

function creditOf({ info: { title, version, credits = '' } }: Book): string {
  const edition = version ? `${title}, version ${version}` : title
  return `The borrowed rules, tables, values and rulings in this book come from ${edition}. ${credits}`.trim()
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
