import { parseCharacter } from '@core/character/file-format'
import { NAME_LABEL, NAME_PATH, type TypedField, partyLabelPrefix } from '@core/publish/sheet/model'
import type { FormContents, FormEntry } from './read-form'

/** One character's part of a PDF. */
export interface SheetContents {
  /** Her file, unless the PDF has lost it. */
  text?: string
  /** Changed or not. */
  fields: TypedField[]
}

interface Owner extends SheetContents {
  /** What her fields' labels start with. */
  prefix: string
  /** Unknown when the PDF has no field for her name. */
  firstPage?: number
}

/** Gives each character her file and her fields, also when pages were moved, removed or added. */
export function splitSheets(
  { entries, copies }: FormContents,
  attachments: string[],
  shownAs: string,
): SheetContents[] {
  const heads = entries.filter(({ path }) => path === NAME_PATH)
  const copied = copies.map(({ text }) => text)
  const files = [...copied, ...attachments.filter((text) => !copied.includes(text))]
  if (files.length <= 1 && heads.length <= 1) {
    const only = { text: files[0], prefix: heads[0] ? prefixOf(heads[0]) : '', fields: [] }
    return [{ text: only.text, fields: entries.map((entry) => fieldOf(only, entry)) }]
  }

  const unclaimed = files.map((text) => ({ text, name: parseCharacter(text, shownAs).name.trim() }))
  const owners = heads.map((head): Owner => {
    const copy = copies.find(({ page }) => page === head.page)
    const index = unclaimed.findIndex(({ text, name }) =>
      copy ? text === copy.text : name === head.printed,
    )
    const [file] = index < 0 ? [] : unclaimed.splice(index, 1)
    return { text: file?.text, prefix: prefixOf(head), firstPage: head.page, fields: [] }
  })
  for (const { text, name } of unclaimed) {
    owners.push({ text, prefix: partyLabelPrefix(name), fields: [] })
  }
  for (const entry of entries) {
    for (const owner of ownersOf(entry, owners)) owner.fields.push(fieldOf(owner, entry))
  }
  return owners.map(({ text, fields }) => ({ text, fields }))
}

/** Namesakes are told apart by their pages. What may be anyone's goes to everyone. */
function ownersOf({ label, page }: FormEntry, owners: Owner[]): Owner[] {
  const named = owners.filter(({ prefix }) => label.startsWith(prefix))
  const likely = named.length > 0 ? named : owners
  const byPage = likely.findLast(({ firstPage = Infinity }) => firstPage <= page)
  return byPage ? [byPage] : likely
}

function prefixOf({ label }: FormEntry): string {
  return label.endsWith(NAME_LABEL) ? label.slice(0, -NAME_LABEL.length) : ''
}

function fieldOf({ prefix }: Owner, { path, label, printed, typed }: FormEntry): TypedField {
  return { path, label: label.slice(label.startsWith(prefix) ? prefix.length : 0), printed, typed }
}
