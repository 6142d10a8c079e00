import * as z from 'zod'
import type { Edit } from '../character/edit'
import { characterSchema } from '../character/file-format'
import { rulingsSchema } from './versioned'

const [whose, label, text, secret] = [z.string(), z.string(), z.string(), z.boolean()]
const numbers = z.array(z.number())
const line = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('answer'), whose, label, text }),
  z.object({ kind: z.literal('say'), whose, text, secret }),
  z.object({ kind: z.literal('waiver'), whose, label, note: text }),
  z.object({
    kind: z.literal('change'),
    whose,
    label,
    before: text.optional(),
    after: text.optional(),
    secret,
  }),
  z.object({
    kind: z.literal('roll'),
    whose,
    label,
    working: text,
    modifier: z.number(),
    faces: numbers,
    scores: numbers.optional(),
    result: text,
    secret,
  }),
])
/** What an entry replaced. */
const undo = z.object({
  rulings: rulingsSchema.optional(),
  added: z.array(text),
  changed: z.array(
    z.object({
      id: text,
      index: z.int(),
      extra: z.boolean(),
      /** The parts of the character that differed, or all of one who left. Null for none. */
      parts: z.record(text, z.unknown()),
      copies: z.array(characterSchema).optional(),
    }),
  ),
})
const edits = z.array(z.custom<Edit>((edit) => z.object({ type: text }).safeParse(edit).success))
const reply = z.union([
  z.object({ faces: numbers, modifier: z.number().optional(), secret: secret.optional() }),
  z.object({ waiver: text }),
  z.object({ edits }),
  z.object({ answer: rulingsSchema.valueType.optional() }),
])

export const logEntrySchema = z.object({
  id: text,
  /** Milliseconds since 1970. */
  time: z.number(),
  title: text,
  lines: z.array(line),
  /** True once the GM has shown its secret lines. */
  revealed: z.boolean().optional(),
  /** Only the latest entries have it. */
  undo: undo.optional(),
})

export const logSchema = z.object({
  entries: z.array(logEntrySchema),
  underWay: z
    .object({ name: text, actorId: text.optional(), token: text, replies: z.array(reply), edits })
    .optional(),
})
