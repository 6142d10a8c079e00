import { SHARED_EXTENSION, isSharedFile } from '@core/sharing/extension'
import { UserError } from '@core/user-error'
import { shareBook } from '../sharing/share-book'
import { locateBook } from './inputs'
import { EXIT, plain, print, type ExitCode } from './terminal'

export async function run(typed: string, { output }: { output: string }): Promise<ExitCode> {
  if (!isSharedFile(output)) {
    throw new UserError(
      `${output} would not open as a shared book. End its name in ${SHARED_EXTENSION}.`,
    )
  }
  await shareBook(await locateBook(typed), output)
  print([plain(`Wrote ${output}.`)])
  return EXIT.fine
}
