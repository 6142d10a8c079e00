import { existsSync } from 'node:fs'
import type { Startup } from '@core/host/contract'
import { findBook, hasId } from '../files/find-book'
import { bundledBooks } from '../files/folder-listing'
import { manualFolder } from '../files/installation'
import { describeCharacter } from '../library/library'
import type { Recents } from '../files/recents'

/** What was named on the command line, else what was open last time, else the first bundled book. */
export async function chooseStartup(
  named: Omit<Startup, 'reason'>,
  recents: Recents,
): Promise<Startup> {
  if (named.bookLocation) return { ...named, reason: 'named' }
  if (named.characterPath) {
    const { characterPath } = named
    const id = await bookIdOf(characterPath)
    const bookLocation = id && (await findBook(id, characterPath, recents.list('books')))
    return { bookLocation, characterPath, reason: 'named' }
  }

  const bookLocation = recents
    .list('books')
    .find((book) => book !== manualFolder && existsSync(book))
  if (!bookLocation) return { bookLocation: (await bundledBooks())[0], reason: 'first-run' }

  const [last] = recents.list('characters')
  const bookId = last && (await bookIdOf(last))
  const belongs = bookId !== undefined && (await hasId(bookLocation, bookId))
  return { bookLocation, characterPath: belongs ? last : undefined, reason: 'resumed' }
}

async function bookIdOf(file: string): Promise<string | undefined> {
  return existsSync(file) ? (await describeCharacter(file)).bookId : undefined
}
