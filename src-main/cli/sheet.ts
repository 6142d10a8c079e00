import { withPrinter } from '../runtime/print-headless'
import type { SheetOptions } from './write-sheet'
import type { ExitCode } from './terminal'

/** Loads nothing else until Electron is on its way, since starting that takes the longest. */
export function run(files: string[], options: SheetOptions): Promise<ExitCode> {
  return withPrinter(async (print) =>
    (await import('./write-sheet')).writeSheet(files, options, print),
  )
}
