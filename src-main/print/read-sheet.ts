import { PDFDict, PDFDocument, PDFName, ParseSpeeds, type PDFField } from '@cantoo/pdf-lib'
import { groupBy } from '@core/book/group-by'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { CHARACTER_EXTENSION } from '@core/character/file-format'
import type { TypedField } from '@core/print/model'
import { UserError } from '@core/user-error'
import { unpackingAtMost } from './unpacked-size'

const COMMENTS = ['/Text', '/FreeText']

/** The character file that a sheet carries, and what has been typed on the sheet since. */
export async function readSheet(
  pdf: Uint8Array,
  shownAs: string,
): Promise<{ text: string; typed: TypedField[] }> {
  const tooLarge = new UserError(
    `${shownAs} unpacks to more than ${LIMITS.fileMegabytes} MB. Ask for the character file instead.`,
  )
  const reading = unpackingAtMost(LIMITS.fileMegabytes * MEGABYTE, tooLarge, () => contentsOf(pdf))
  const { files, typed } = await reading.catch((cause: unknown) => {
    if (cause === tooLarge) throw tooLarge
    const message = `${shownAs} cannot be read: it is damaged, locked or no PDF. Ask for another copy.`
    throw new UserError(message, { cause })
  })
  const [file, other] = files
  if (!file) {
    throw new UserError(
      `${shownAs} has no character in it. Choose a filled or fillable sheet that Rulewright saved.`,
    )
  }
  if (other) {
    throw new UserError(
      `${shownAs} holds ${files.length} characters. Save one from its attachments in a PDF reader, and open that.`,
    )
  }
  return { text: new TextDecoder().decode(file), typed }
}

async function contentsOf(pdf: Uint8Array): Promise<{ files: Uint8Array[]; typed: TypedField[] }> {
  // Without `preserveXFA`, a form that another program has added makes pdf-lib print a warning.
  const options = { parseSpeed: ParseSpeeds.Fastest, updateMetadata: false, preserveXFA: true }
  const document = await PDFDocument.load(pdf, options)
  const files = document
    .getAttachments()
    .filter(({ name }) => name.endsWith(CHARACTER_EXTENSION))
    .map(({ data }) => data)
  const fields = document.getForm().getFields().map(stateOf)
  const runs = groupBy(fields, ({ path, pip, name }) => (pip ? `#${path}` : name))
  const comments = document
    .getPages()
    .flatMap(({ node }) => node.Annots()?.asArray() ?? [])
    .map((ref) => document.context.lookup(ref))
    .filter((annotation) => annotation instanceof PDFDict)
    .filter((annotation) => COMMENTS.includes(String(annotation.get(PDFName.of('Subtype')))))
    .map((note) => ({ path: '', label: 'Comment', printed: '', typed: textAt(note, 'Contents') }))
  const all = [...[...runs.values()].flatMap(combined), ...comments]
  return { files, typed: all.filter(({ printed, typed }) => typed !== printed) }
}

interface FieldState extends TypedField {
  name: string
  /** Its place in a run, from 1; 0 for text. */
  pip: number
}

function stateOf(field: PDFField): FieldState {
  const { dict } = field.acroField
  const [, path = '', pip = 0] = /^([^]*?)(?:#(\d+))?$/.exec(textAt(dict, 'TM')) ?? []
  const name = field.getName()
  const label = textAt(dict, 'TU') || name
  const [printed, typed] = [textAt(dict, 'DV'), textAt(dict, 'V')]
  return { name, path, pip: Number(pip), label, printed, typed }
}

/** A tick past the printed ones means that rating, whether or not those between are ticked. */
function combined(run: FieldState[]): TypedField[] {
  const [first] = run
  if (!first) return []
  const { path, label, printed, typed } = first
  if (!first.pip) return [{ path, label, printed, typed }]
  const before = run.filter((pip) => pip.printed).length
  const ticked = run.filter((pip) => pip.typed).map(({ pip }) => pip)
  const highest = Math.max(0, ...ticked)
  const now = highest > before ? highest : ticked.length
  const whole = label.replace(/: \d+ of \d+$/, '')
  return [{ path, label: whole, printed: String(before), typed: String(now) }]
}

/** Empty for an absent entry and for a box that is not ticked. */
function textAt(dict: PDFDict, name: string): string {
  const value = dict.lookup(PDFName.of(name))
  if (!value || value === PDFName.of('Off')) return ''
  const text = 'decodeText' in value ? (value as PDFName).decodeText() : String(value)
  return text.replace(/\r\n?/g, '\n').trim()
}
