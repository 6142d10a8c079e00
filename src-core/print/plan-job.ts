import { createBookCompiler } from '../book/compile-book'
import { parseCharacter } from '../character/file-format'
import type { SheetJob } from '../host/sheet-page'
import { compileRules } from '../rules/compile-rules'
import type { PrintPlan } from './model'
import { planPrint } from './plan-print'

/** Kept, so that a change of paper or of character parses nothing again. */
const compileBook = createBookCompiler()

export function planJob(job: SheetJob): Promise<PrintPlan> {
  const texts = job.blank ? [] : (job.party ?? [job.characterText])
  const characters = texts.map((text) => parseCharacter(text, 'The character'))
  return planPrint(compileRules(compileBook(job.source)), characters, job)
}
