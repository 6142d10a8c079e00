import { compileBook } from '../../compile/compile-book'
import type { Book, BookSource, SourceFile } from '../../book/model'
import { fileNameOf } from '../../book/paths'
import { checkBook } from '../../checks/check-book'
import { formatCharacter, parseCharacter } from '../../character/file-format'
import type { Diagnostic } from '../../common/diagnostic'
import { foldName } from '../../common/names'
import { compileRules } from '../../compile/compile-rules'
import type { Rules } from '../../rules/model'
import { UserError } from '../../common/user-error'
import type { BorrowingPlan, Mapping } from '../import/model'
import { attachRules } from './attach-rules'
import { withoutBorrowed } from './borrowed-callouts'
import { readLender } from './lender'
import { wordsOf, type LentSection } from './lent-sections'
import { proposeMapping } from './propose-mapping'

const EXCERPT_LENGTH = 160

/** What `lent` has to lend, and where in `source` each part seems to belong. Throws `UserError`. */
export function planBorrowing(source: BookSource, lent: BookSource): BorrowingPlan {
  const { own, callouts } = withoutBorrowed(source)
  const book = withOwnSections(own)
  const { sections } = book
  const lender = readLender(lent)
  const { parcels } = lender
  if (parcels.length === 0) {
    const { title } = lender.rules.book.info
    throw new UserError(`${title} has no rules, tables or values to lend. Choose another book.`)
  }
  const mapping = proposeMapping(sections, parcels)
  const choices = { mapping, replaced: [] }
  return {
    sections: sections.map((section) => {
      const { id, title, depth } = section
      return { id, title, depth, excerpt: wordsOf(section).slice(0, EXCERPT_LENGTH) }
    }),
    parcels: parcels.map(summary),
    mapping,
    conflicts: attachRules({ source: own, book }, lender, choices, callouts).conflicts,
  }
}

/**
 * The book with the rules of `lent`, in place of any that it borrowed before, and with that book's
 * example characters. Edited callouts stay, unless their titles are `replaced`. Throws `UserError`
 * rather than give it an error that neither book had.
 */
export function borrowRules(
  source: BookSource,
  lent: BookSource,
  mapping: Mapping,
  replaced: string[] = [],
): BookSource {
  const { own, callouts } = withoutBorrowed(source)
  const book = compileBook(own)
  const lender = readLender(lent)
  const characters = [...own.characters]
  for (const { path, text } of lender.characters) {
    const name = foldName(fileNameOf(path))
    if (characters.some((other) => foldName(fileNameOf(other.path)) === name)) continue
    const { id, version } = book.info
    const moved = formatCharacter({ ...parseCharacter(text, path), book: { id, version } })
    characters.push({ path: `characters/${fileNameOf(path)}`, text: moved })
  }
  const borrower = { source: own, book: withOwnSections(own, book) }
  const { files } = attachRules(borrower, lender, { mapping, replaced }, callouts)
  const result = { ...own, files, characters }
  const known = [
    ...errorsOf(compileRules(book), own.characters),
    ...errorsOf(lender.whole, lent.characters),
    ...(callouts.length > 0 ? errorsOf(compileRules(compileBook(source)), source.characters) : []),
  ]
  const errors = errorsOf(compileRules(compileBook(result)), characters)
  const fresh = errors.find((error) => !known.some(({ message }) => message === error.message))
  if (fresh && errors.length > known.length) {
    throw new UserError(
      `The rules of ${lender.rules.book.info.title} do not fit ${book.info.title}, so nothing was changed. ${fresh.message}`,
    )
  }
  return result
}

/** House rules also show the sections of their base, which are not theirs to add to. */
function withOwnSections(source: BookSource, book = compileBook(source)): Book {
  const paths = new Set(source.files.map(({ path }) => path))
  return { ...book, sections: book.sections.filter(({ file }) => paths.has(file)) }
}

function errorsOf(rules: Rules, characters: SourceFile[]): Diagnostic[] {
  return checkBook(rules, characters).diagnostics.filter(({ severity }) => severity === 'error')
}

function summary(parcel: LentSection): BorrowingPlan['parcels'][number] {
  const { section, isStep, tables, blocks, values, passages } = parcel
  const counts = {
    'rules block': blocks.length,
    table: tables.length,
    value: values.length,
    ruling: passages.filter(({ isRuling }) => isRuling).length,
  }
  return { id: section.id, title: section.title, isStep, counts }
}
