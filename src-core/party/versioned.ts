import * as z from 'zod'
import { UserError } from '../user-error'

const FORMAT_VERSION = 1

export const rulingsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))

export function formatVersioned(content: object, indent = 2): string {
  return `${JSON.stringify({ rulewright: FORMAT_VERSION, ...content }, null, indent)}\n`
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
  const checked = <Result>(shape: z.ZodType<Result>, json: unknown): Result => {
    const { data, error } = shape.safeParse(json)
    const [issue] = error?.issues ?? []
    return issue ? refuse([...issue.path, issue.message].join(': ')) : (data as Result)
  }
  let json: unknown
  try {
    json = JSON.parse(source)
  } catch (error) {
    refuse((error as SyntaxError).message)
  }
  const { rulewright: version } = checked(z.object({ rulewright: z.int().min(1) }), json)
  if (version > FORMAT_VERSION) {
    throw new UserError(`${file} was saved in format ${version}. Update Rulewright to open it.`)
  }
  return checked(schema, json)
}
