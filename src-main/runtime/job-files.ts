import path from 'node:path'

/** Names, on Electron's command line, the temporary folder of a print job. */
export const JOB_SWITCH = 'job-folder'

/** A job and its result cross as files, because Electron has no standard input on Windows. */
export function jobFiles(folder: string): Record<'job' | 'pdf' | 'fault' | 'profile', string> {
  return {
    job: path.join(folder, 'job.json'),
    pdf: path.join(folder, 'sheet.pdf'),
    fault: path.join(folder, 'fault.txt'),
    profile: path.join(folder, 'profile'),
  }
}
