import type { SheetJob } from '../publish/sheet/plan-job'
import type { Attachment, FormField, PrintPlan } from '../publish/sheet/model'

/** A caller that has compiled the book gives a plan. Otherwise the page makes one. */
export type PageJob = SheetJob | PrintPlan

export type SheetStage = 'laying-out' | 'writing' | 'adding-fields'

/** What the PDF needs besides its pages. */
export interface LaidOut {
  attachments: Attachment[]
  fields: FormField[]
  landscape: boolean
  /** Those on the pages that no font has. */
  missingLetters: string[]
}

/** The globals of the hidden page that is printed. It is called, and has no host to call back. */
export interface SheetPage {
  /** Settles when the page is ready to print, or else with one line that says why it is not. */
  layOutSheet(job: PageJob): Promise<LaidOut | string>
}
