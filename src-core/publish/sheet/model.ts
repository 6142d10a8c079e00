import type { ElementContent } from 'hast'
import type { BookInfo } from '../../book/model'
import type { Paper } from './print-options'
import type { Printout } from './printout'

/** All that goes into one PDF. It is plain data, so the page that lays it out needs no rules. */
export interface PrintPlan {
  book: BookInfo
  title: string
  paper: Paper
  fillable?: boolean
  inkSaving?: boolean
  parts: PrintPart[]
  attachments: Attachment[]
}

/** Each part starts a new page. */
export type PrintPart = Printout | ProsePages

export interface ProsePages {
  title: string
  subtitle: string
  footer: string[]
  landscape?: boolean
  passages: PrintedPassage[]
}

export interface PrintedPassage {
  title: string
  /** As an edition gives it. */
  content: ElementContent[]
}

export interface Attachment {
  name: string
  text: string
}

/** The paths of the two fields that every character has. No rule's name starts with a colon. */
export const NAME_PATH = ':name'
export const NOTES_PATH = ':notes'
export const NAME_LABEL = 'Name'

/** A party's sheets make one form, so each field's label starts by saying whose it is. */
export function partyLabelPrefix(name: string): string {
  return `${name || 'Unnamed'}, `
}

export interface MadePdf {
  pdf: Uint8Array
  /** What could not be printed as written, a line each. */
  warnings: string[]
}

/** A fillable field is first printed as a link to this address, so that the PDF tells where it is. */
export const FIELD_ADDRESS = 'https://field.invalid/'

export interface FormField {
  path: string
  label: string
  /** What was printed. */
  text?: string
  options?: string[]
  centred?: boolean
  /** Set for one of a run of dots or boxes. `number` counts from 1. */
  pip?: { shape: 'circle' | 'square'; number: number; of: number; filled: boolean }
}

/** A field of a PDF that no longer holds what was printed. A run of pips is one, with their count. */
export interface TypedField {
  /** Empty for a comment, or a field that another program added. */
  path: string
  label: string
  printed: string
  typed: string
}

/** One character of a PDF that has been read back. */
export interface ReturnedSheet {
  /** Her file, as it was when she was printed. */
  text: string
  typed: TypedField[]
  /** Set when the PDF had lost her file, so that she was rebuilt from its fields. */
  warning?: string
}
