import { charactersKeptBackNote, keptBackNote } from '@core/players-edition/kept-back'
import { SHARED_EXTENSION, isSharedFile } from '@core/writing/sharing/extension'
import { UserError } from '@core/common/user-error'
import { shareBook } from '../sharing/share-book'
import { locateBook } from './inputs'
import { EXIT, plain, print, type ExitCode } from './terminal'

export async function run(
  typed: string,
  { output, withGm }: { output: string; withGm?: boolean },
): Promise<ExitCode> {
  if (!isSharedFile(output)) {
    throw new UserError(
      `${output} would not open as a shared book. End its name in ${SHARED_EXTENSION}.`,
    )
  }
  const sent = await shareBook(await locateBook(typed), output, { withGm })
  print(
    [plain(`Wrote ${output}.`)],
    [keptBackNote(sent.keptBack), charactersKeptBackNote(sent.charactersKeptBack)]
      .filter(Boolean)
      .map(plain),
  )
  return EXIT.fine
}
