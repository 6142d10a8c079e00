import * as z from 'zod'
import { screenSchema } from '../../reference/gm-screen/file-format'

export const paperSchema = z.enum(['a4', 'letter'])

export type Paper = z.infer<typeof paperSchema>

const printOptions = z.strictObject({
  paper: paperSchema,
  fillable: z.boolean().optional(),
  inkSaving: z.boolean().optional(),
  /** Each character's sheet is followed by the rules that she uses. */
  withRules: z.boolean().optional(),
  /** A blank sheet follows the creation worksheet. */
  worksheet: z.boolean().optional(),
  /** Prints from the whole book, and not from the players' edition. */
  withGm: z.boolean().optional(),
  /** Printed in place of any sheet. */
  screen: screenSchema.optional(),
})

export type PrintOptions = z.infer<typeof printOptions>

/** How to print, and whom. */
export const sheetChoices = printOptions.extend({
  characterText: z.string(),
  /** The texts of several characters, to print in place of the one. */
  party: z.array(z.string()).optional(),
  blank: z.boolean().optional(),
})
export type SheetChoices = z.infer<typeof sheetChoices>
