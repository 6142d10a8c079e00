import type { findTyping, readSheets } from './read-sheet'

export interface SheetTasks {
  readSheets: typeof readSheets
  findTyping: typeof findTyping
}

type Outcome<Name extends keyof SheetTasks> = Awaited<ReturnType<SheetTasks[Name]>> & object

const MOST_SECONDS = 20

/** Reads a PDF on a thread of its own. `shownAs` names it if that takes too long. */
export async function runSheetJob<Name extends keyof SheetTasks>(
  task: Name,
  inputs: Parameters<SheetTasks[Name]>,
  shownAs: string,
): Promise<Outcome<Name>> {
  const { runJob } = await import('../runtime/run-job')
  const refusal = `${shownAs} takes more than ${MOST_SECONDS} seconds, or too much memory, to read. Ask for the character file instead.`
  return runJob<Outcome<Name>>(
    'read-sheet-job',
    { task, inputs },
    { seconds: MOST_SECONDS, refusal },
  )
}
