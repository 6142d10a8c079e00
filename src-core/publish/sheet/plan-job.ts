import type { BookSource } from '../../book/model'
import type { PrintPlan } from './model'
import { createBookCompiler } from '../../compile/compile-book'
import { parseCharacter } from '../../character/file-format'
import { editionToExport } from '../../players-edition/players-edition'
import type { SheetChoices } from './print-options'
import { planPrint } from './plan-print'

/** Kept, so that a change of paper or of character parses nothing again. */
const compileBook = createBookCompiler()

export function planJob(job: SheetJob): Promise<PrintPlan> {
  const texts = job.blank ? [] : (job.party ?? [job.characterText])
  const characters = texts.map((text) => parseCharacter(text, 'The character'))
  const withGm = job.withGm || job.screen !== undefined
  return planPrint(editionToExport(job.source, { withGm }, compileBook), characters, job)
}

export interface SheetJob extends SheetChoices {
  source: BookSource
}
