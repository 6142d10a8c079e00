import * as z from 'zod'
import { rulingsSchema } from './versioned'

/** Its name among a shared file's extras. */
export const RULINGS_FILE = 'rulings.json'

/** What a GM sends her players with the book. */
export const sentRulingsSchema = z.object({
  party: z.string(),
  book: z.string(),
  rulings: rulingsSchema,
})
export type SentRulings = z.infer<typeof sentRulingsSchema>
