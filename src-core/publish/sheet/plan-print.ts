import { CHARACTER_EXTENSION, formatCharacter } from '../../character/file-format'
import type { Character } from '../../engine/character'
import { newCharacter } from '../../engine/new-character'
import type { PrintOptions } from './print-options'
import { type EditionRules, characterForPlayers } from '../../players-edition/open-characters'
import { UserError } from '../../common/user-error'
import type { Attachment, PrintPart, PrintPlan } from './model'
import { blankPrintout, printoutOf } from './printout'

/** The sheets of these characters, or with none, a blank sheet. Rarer parts load on demand. */
export async function planPrint(
  edition: EditionRules,
  given: Character[],
  { paper, fillable, inkSaving, withRules, worksheet, screen }: PrintOptions,
): Promise<PrintPlan> {
  const { rules } = edition
  const characters = given.map((character) => characterForPlayers(edition, character))
  const book = rules.book.info
  const plan = (subject: string, parts: PrintPart[], attached: Character[] = []): PrintPlan => {
    const title = `${subject} – ${book.title}`
    return { book, title, paper, fillable, inkSaving, parts, attachments: attachmentsOf(attached) }
  }
  if (screen) {
    const { screenPages } = await import('./screen-pages')
    return plan('GM screen', [screenPages(rules, screen)])
  }
  if (!rules.buildsCharacters) {
    throw new UserError(
      `"${book.title}" has no rules for making a character, so it has no sheet. Add a rules block, or choose another book.`,
    )
  }
  const [first, second] = characters
  if (!first) {
    const guide = worksheet ? [(await import('./worksheet')).worksheetOf(rules)] : []
    // What is typed into a blank sheet comes back as changes to a new character.
    const attached = fillable ? [newCharacter(rules)] : []
    const subject = worksheet ? 'Creation worksheet' : 'Character sheet'
    return plan(subject, [...guide, blankPrintout(rules)], attached)
  }
  const booklets = withRules ? await import('./booklet') : undefined
  const parts = characters.flatMap((character) => [
    printoutOf(rules, character),
    ...(booklets ? [booklets.bookletOf(rules, character)] : []),
  ])
  return plan(second ? 'Party' : first.name.trim() || 'Character sheet', parts, characters)
}

function attachmentsOf(characters: Character[]): Attachment[] {
  return characters.map((character, index) => {
    const stem = character.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'Character'
    const place = characters.length > 1 ? `${String(index + 1).padStart(3, '0')} ` : ''
    const name = place + [...stem].slice(0, 60).join('') + CHARACTER_EXTENSION
    return { name, text: formatCharacter(character) }
  })
}
