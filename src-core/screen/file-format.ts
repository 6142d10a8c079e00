import { stringify } from 'yaml'
import * as z from 'zod'
import { readYaml } from '../read-yaml'
import { UserError } from '../user-error'
import type { Screen } from './model'

export const SCREEN_EXTENSION = '.screen'
const FORMAT_VERSION = 1

const pins = z.array(
  z.strictObject({
    title: z.string().default(''),
    section: z.string().optional(),
    table: z.coerce.number().int().min(1).optional(),
    note: z.string().default(''),
  }),
)

export const screenSchema = z.strictObject({ bookId: z.string(), pins })

const envelope = z.looseObject({ 'rulewright-screen': z.coerce.number().int().min(1) })
const screenFile = z.strictObject({ ...envelope.shape, book: z.string(), pins })

/** Reads a screen file's text. `file` only names it in the `UserError` that a bad one throws. */
export function parseScreen(source: string, file: string): Screen {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} cannot be read: ${cause}. Mend it, or move it away to start anew.`)
  }
  // With the failsafe schema, a hand-typed note such as `12` or `no` stays text.
  const { document, fault } = readYaml(source, 'failsafe')
  if (fault) refuse(`on line ${fault.line}, ${fault.cause}`)
  const content: unknown = document.toJS()

  const version = envelope.safeParse(content).data?.['rulewright-screen']
  if (version === undefined) return refuse(`it lacks "rulewright-screen: ${FORMAT_VERSION}"`)
  if (version > FORMAT_VERSION) {
    throw new UserError(`${file} was saved in format ${version}. Update Rulewright to open it.`)
  }
  const { data, error } = screenFile.safeParse(content)
  if (data) return { bookId: data.book, pins: data.pins }
  const [issue] = error.issues
  return refuse(`"${issue?.path.join(' > ')}" is wrong (${issue?.message})`)
}

export function formatScreen({ bookId, pins }: Screen): string {
  const written = pins.map(({ title, section, table, note }) => {
    return { title, section, table, note: note || undefined }
  })
  const content = { 'rulewright-screen': FORMAT_VERSION, book: bookId, pins: written }
  return stringify(content, { lineWidth: 0 })
}
