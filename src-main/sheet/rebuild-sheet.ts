import { formatCharacter } from '@core/character/file-format'
import type { ReturnedSheet, TypedField } from '@core/publish/sheet/model'
import { fieldsMatchRules, rebuildCharacter } from '@core/publish/sheet/rebuild-character'
import type { Rules } from '@core/rules/model'
import { UserError } from '@core/common/user-error'
import { peekBook } from '../files/peek-book'
import { readRules } from '../files/read-rules'
import { isChanged } from './read-form'

/** A sheet that has its fields, but neither copy of its character. */
interface BareSheet {
  fields: TypedField[]
  /** The PDF's, which ends in the book's. */
  title: string
  shownAs: string
}

export async function rebuildSheet(sheet: BareSheet, books: string[]): Promise<ReturnedSheet> {
  const { fields, shownAs } = sheet
  const typed = fields.filter(isChanged)
  const rules = await findRules(sheet, books)
  if (!rules) {
    const changes = typed.map((field) => `${field.label}: ${field.typed || '(cleared)'}`)
    const listed = changes.length > 0 ? ` Typed into it: ${changes.join('; ')}` : ''
    throw new UserError(
      `${shownAs} has lost its character file, and its fields fit no book here. Open its book first, or name it with --book.${listed}`,
    )
  }
  const warning = `${shownAs} has lost its character file, so the character was rebuilt from its fields, for ${rules.book.info.title}. They hold only what was printed, and no awards, rulings, waivers or portrait. Look her over, and read her notes.`
  return { text: formatCharacter(rebuildCharacter(rules, fields)), typed, warning }
}

/** The book that the PDF's title names, or else the first that has a place for every field. */
async function findRules(
  { fields, title }: BareSheet,
  books: string[],
): Promise<Rules | undefined> {
  for (const location of books) {
    const info = await peekBook(location).catch(() => undefined)
    if (!info || !title.endsWith(` – ${info.title}`)) continue
    const rules = await readRules(location)
    if (rules.buildsCharacters) return rules
  }
  for (const location of books) {
    const rules = await readRules(location).catch(() => undefined)
    if (rules?.buildsCharacters && fieldsMatchRules(rules, fields)) return rules
  }
  return undefined
}
