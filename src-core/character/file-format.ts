import { Document, isMap, isNode, isSeq } from 'yaml'
import * as z from 'zod'
import { foldName } from '../common/names'
import { readYaml } from '../common/read-yaml'
import { migrateStored, type StoredFormat, withVersion } from '../common/stored-format'
import { UserError } from '../common/user-error'
import type { Character } from '../engine/character'

export const CHARACTER_EXTENSION = '.character'
const CHARACTER_FORMAT: StoredFormat = { versionKey: 'rulewright', migrations: [] }
const MAXIMUM_DOTS = 10_000
const PORTRAIT = /^data:image\/(?:jpeg|png|webp);base64,[\w+/=]+$/
const WHOLE = `expected a whole number from 0 to ${MAXIMUM_DOTS}`
/** Compiling a schema takes longer than checking several files without. */
const READ_ONCE = { jitless: true }

// YAML reads a hand-typed `name: 7` or `version: 2` as a number.
const text = z.union([z.string(), z.number().transform(String)], 'expected text')
const answer = z.union([z.string(), z.number(), z.boolean()], 'expected text, a number or a tick')
const dots = z.record(z.string(), unquoted(z.int(WHOLE).min(0, WHOLE).max(MAXIMUM_DOTS, WHOLE)))

/** Some tools write every number in quotes, or with a typographic minus. */
function unquoted(number: z.ZodType<number>): z.ZodType<number> {
  return z.preprocess(
    (value) =>
      typeof value === 'string' && /^[-−]?\d+$/.test(value)
        ? Number(value.replace('−', '-'))
        : value,
    number,
  )
}

/** A key with nothing under it, as is left when its last line is deleted, counts as empty. */
function orEmpty<Schema extends z.ZodType>(
  schema: Schema,
  empty: unknown,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => value ?? empty, schema)
}

/** A path with nothing after it is as good as absent. */
function byPath<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>> {
  const filled = (record: unknown): unknown =>
    record instanceof Object && !Array.isArray(record)
      ? Object.fromEntries(Object.entries(record).filter(([, item]) => item !== null))
      : (record ?? {})
  return z.preprocess(filled, z.record(z.string(), value)).superRefine((record, context) => {
    const seen = new Set<string>()
    for (const path of Object.keys(record)) {
      if (seen.has(foldName(path))) {
        context.addIssue({ code: 'custom', path: [path], message: 'it is there twice' })
      }
      seen.add(foldName(path))
    }
  })
}

const entryIds = z.array(text).refine((ids) => new Set(ids.map(foldName)).size === ids.length, {
  message: 'an entry is there twice',
})

const ledgerEntry = z.strictObject({
  id: text.optional(),
  budget: z.string(),
  points: unquoted(z.number()),
  trait: z.string().optional(),
  note: text.optional(),
})

export const characterSchema = z.strictObject({
  name: orEmpty(text, ''),
  book: z.strictObject({ id: text, version: text.optional() }),
  payByHand: z.boolean().default(false),
  freeForm: text.optional(),
  finished: z.boolean().optional(),
  handout: text.optional(),
  rulings: byPath(answer),
  answers: byPath(answer),
  rolls: byPath(z.array(unquoted(z.int()))),
  lists: byPath(entryIds),
  dots: byPath(dots),
  aside: orEmpty(z.strictObject({ answers: byPath(answer), dots: byPath(dots) }), {}),
  ledger: orEmpty(z.array(ledgerEntry), []),
  laterEntries: orEmpty(z.array(z.string()), []),
  tracks: byPath(unquoted(z.number())),
  waivers: byPath(text),
  overrides: byPath(z.strictObject({ value: unquoted(z.number()), note: orEmpty(text, '') })),
  notes: orEmpty(text, ''),
  lastSeen: byPath(text),
  portrait: z.string().regex(PORTRAIT, 'expected a picture chosen in the builder').optional(),
})

/** Reads a character file's text. `file` only names it in the `UserError` that a bad one throws. */
export function parseCharacter(saved: string, file: string): Character {
  const { document, lineAt, fault } = readYaml(saved, 'core')
  const refuse = (line: number, reason: string): never => {
    throw new UserError(`${file}:${line}: ${reason}`)
  }
  const mend = 'Mend that line, or restore the file from a copy.'
  if (fault) refuse(fault.line, `The character cannot be read: ${fault.cause}. ${mend}`)

  const { end, ...content } =
    migrateStored(CHARACTER_FORMAT, document.toJS(), file) ??
    refuse(
      1,
      'This is not a character file: it lacks the line "rulewright: 1". Choose a file that Rulewright saved.',
    )
  // Most of a YAML file is valid YAML too, so only a closing line can show that it is whole.
  if (end !== true) {
    refuse(
      saved.trimEnd().split(/\r\n?|\n/).length,
      'The file is cut short: its last line, "end: true", is missing. Restore it from a copy, or add that line to open what is left.',
    )
  }

  const parsed = characterSchema.safeParse(content, READ_ONCE)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  if (!issue) throw parsed.error
  const unknownKey = issue.code === 'unrecognized_keys'
  const path = unknownKey ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path
  const cause = unknownKey ? 'a character has no such part' : issue.message
  return refuse(
    lineAt(offsetOf(document, path)),
    `"${path.join(' > ')}" is wrong (${cause}). ${mend}`,
  )
}

/** The same character always gives the same text, so that a diff shows only what changed. */
export function formatCharacter(character: Character): string {
  const content = withVersion(CHARACTER_FORMAT, {
    name: character.name,
    book: character.book,
    payByHand: character.payByHand,
    freeForm: character.freeForm,
    finished: character.finished || undefined,
    handout: character.handout,
    ...withoutEmpty({
      rulings: sorted(character.rulings),
      answers: sorted(character.answers),
      rolls: sorted(character.rolls),
      lists: sorted(character.lists),
      dots: sorted(character.dots),
      aside: withoutEmpty({
        answers: sorted(character.aside.answers),
        dots: sorted(character.aside.dots),
      }),
      ledger: character.ledger,
      laterEntries: character.laterEntries,
      tracks: sorted(character.tracks),
      waivers: sorted(character.waivers),
      overrides: sorted(character.overrides),
      notes: character.notes,
      lastSeen: sorted(character.lastSeen),
    }),
    portrait: character.portrait,
    end: true,
  })
  const document = new Document(content, { aliasDuplicateObjects: false })
  for (const part of ['rolls', 'lists', 'dots']) {
    const record = document.get(part)
    if (!isMap(record)) continue
    for (const { value } of record.items) {
      if (isMap(value) || isSeq(value)) value.flow = true
    }
  }
  return document.toString({ lineWidth: 0 })
}

function sorted<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)))
}

function withoutEmpty(parts: Record<string, object | string>): Record<string, object | string> {
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part).length))
}

/** Where the deepest key or item of `path` that exists starts. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  for (let length = path.length; length > 0; length--) {
    const holder: unknown = document.getIn(path.slice(0, length - 1), true)
    const part = String(path[length - 1])
    const node: unknown = isMap(holder)
      ? holder.items.find(({ key }) => String(key) === part)?.key
      : document.getIn(path.slice(0, length), true)
    if (isNode(node) && node.range) return node.range[0]
  }
  return 0
}
