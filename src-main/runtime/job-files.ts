import { existsSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { renameWhenFreeSync } from '../files/held-files'

/** Comes before the temporary folder of a print job, on Electron's command line. */
export const JOB_SWITCH = '--job-folder='

const POLL_IN_MS = 2

/** A job and its result cross as files, because Electron has no standard input on Windows. */
export function jobFiles(folder: string): Record<'job' | 'pdf' | 'warnings' | 'fault', string> {
  return {
    job: path.join(folder, 'job.json'),
    pdf: path.join(folder, 'sheet.pdf'),
    warnings: path.join(folder, 'warnings.json'),
    fault: path.join(folder, 'fault.txt'),
  }
}

/** At once, since the writer may be kept busy. Renamed, so that the other side never reads half. */
export function handOver(file: string, content: string | Uint8Array): void {
  writeFileSync(`${file}.part`, content)
  renameWhenFreeSync(`${file}.part`, file)
}

/** Says whether the file came before the other side was gone. */
export async function arrives(file: string, isGone: () => boolean): Promise<boolean> {
  while (!existsSync(file) && !isGone()) await setTimeout(POLL_IN_MS)
  return existsSync(file)
}
