import * as z from 'zod'
import { migrateStored, type StoredFormat, withVersion } from '../common/stored-format'
import { UserError } from '../common/user-error'

const PARTY_FORMAT: StoredFormat = { versionKey: 'rulewright', migrations: [] }

export const rulingsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))

export function formatVersioned(content: object, indent = 2): string {
  return `${JSON.stringify(withVersion(PARTY_FORMAT, content), null, indent)}\n`
}

/** `file` only names it in the `UserError` that a bad one throws. */
export function parseVersioned<Content>(
  schema: z.ZodType<Content>,
  source: string,
  file: string,
): Content {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} is damaged (${cause}). Mend it, or restore it from a copy.`)
  }
  let json: unknown
  try {
    json = JSON.parse(source)
  } catch (error) {
    refuse((error as SyntaxError).message)
  }
  const content = migrateStored(PARTY_FORMAT, json, file) ?? refuse('it states no format')
  const { data, error } = schema.safeParse(content)
  const [issue] = error?.issues ?? []
  return issue ? refuse([...issue.path, issue.message].join(': ')) : (data as Content)
}
