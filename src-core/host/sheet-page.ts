import type { BookSource } from '../book/model'
import type { Paper } from './contract'

export interface SheetJob {
  source: BookSource
  /** A character file's text. A blank sheet does not read it. */
  characterText: string
  paper: Paper
  blank?: boolean
}

/** The globals of the hidden page that is printed. It is called, and has no host to call back. */
export interface SheetPage {
  /** Settles when the page is ready to print, or else with one line that says why it is not. */
  layOutSheet(job: SheetJob): Promise<string | undefined>
}
