import { stringify } from 'yaml'
import * as z from 'zod'
import { readYaml } from '../../common/read-yaml'
import { migrateStored, type StoredFormat, withVersion } from '../../common/stored-format'
import { UserError } from '../../common/user-error'
import type { Screen } from './model'

export const SCREEN_EXTENSION = '.screen'
const SCREEN_FORMAT: StoredFormat = { versionKey: 'rulewright-screen', migrations: [] }

const pins = z.array(
  z.strictObject({
    title: z.string().default(''),
    section: z.string().optional(),
    table: z.coerce.number().int().min(1).optional(),
    note: z.string().default(''),
  }),
)

export const screenSchema = z.strictObject({ bookId: z.string(), pins })

const screenFile = z.strictObject({ book: z.string(), pins })

/** Reads a screen file's text. `file` only names it in the `UserError` that a bad one throws. */
export function parseScreen(source: string, file: string): Screen {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} cannot be read: ${cause}. Mend it, or move it away to start anew.`)
  }
  // With the failsafe schema, a hand-typed note such as `12` or `no` stays text.
  const { document, fault } = readYaml(source, 'failsafe')
  if (fault) refuse(`on line ${fault.line}, ${fault.cause}`)
  const content =
    migrateStored(SCREEN_FORMAT, document.toJS(), file) ?? refuse('it lacks "rulewright-screen: 1"')
  const { data, error } = screenFile.safeParse(content)
  if (data) return { bookId: data.book, pins: data.pins }
  const [issue] = error.issues
  return refuse(`"${issue?.path.join(' > ')}" is wrong (${issue?.message})`)
}

export function formatScreen({ bookId, pins }: Screen): string {
  const written = pins.map(({ title, section, table, note }) => {
    return { title, section, table, note: note || undefined }
  })
  return stringify(withVersion(SCREEN_FORMAT, { book: bookId, pins: written }), { lineWidth: 0 })
}
