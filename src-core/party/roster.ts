import * as z from 'zod'
import { CHARACTER_EXTENSION } from '../character/file-format'
import { fileStem } from '../common/file-stem'
import { foldName } from '../common/names'
import { parseVersioned, rulingsSchema } from './versioned'

export const PARTY_FILE = 'party.json'

const rosterSchema = z.object({
  name: z.string(),
  book: z.string(),
  rulings: rulingsSchema.default({}),
  pinned: z.record(z.string(), z.boolean()).optional(),
  members: z
    .array(z.object({ id: z.string(), extra: z.boolean().default(false) }))
    .refine(
      (all) => new Set(all.map(({ id }) => foldName(memberFile(id)))).size === all.length,
      'a member is there twice',
    ),
})

/** What a party's own file holds. */
export type Roster = z.output<typeof rosterSchema>

export function memberFile(id: string): string {
  return fileStem(id) + CHARACTER_EXTENSION
}

export function parseRoster(source: string): Roster {
  return parseVersioned(rosterSchema, source, PARTY_FILE)
}
