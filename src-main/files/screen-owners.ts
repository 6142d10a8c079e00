// A book that states no id takes one from its folder's name, which an unrelated book may have too.
import path from 'node:path'
import * as z from 'zod'
import { readBookInfo } from '@core/book/book-info'
import type { Book, BookSource } from '@core/book/model'
import { foldName } from '@core/common/names'
import type { Pin, Screen } from '@core/reference/gm-screen/model'
import { targetOf } from '@core/reference/gm-screen/pins'
import { onFile } from './faults'
import { bookKey, isBookGone, rememberBook } from './known-books'
import { peekFrontPages } from './peek-book'
import { readBook } from './read-book'
import { Recents } from './recents'
import { ScreenFiles } from './screen-files'
import { readSetting, writeSetting } from './settings'
import { profileFolder, recentsFile, screensFolder } from './user-places'

const screenOwner = z.object({
  screenId: z.string(),
  /** The id that the book states. Every copy and version of the book then has this screen. */
  statedId: z.string().optional(),
  bookKey: z.string(),
  /** The file was there before it had an owner, so it may hold the pins of a namesake too. */
  wasFound: z.boolean(),
})

/** Leaves room in a file's name for the number. */
const LONGEST_NUMBERED_ID = 50

/** For a command, whose book the app may not have opened where it is now. */
export async function readScreenOf(location: string, source: BookSource): Promise<Screen> {
  await rememberBook(location, source)
  const screens = new ScreenFiles(screensFolder())
  return screens.read(await claimScreen(location, screens))
}

/** The id of a book's GM screen: the book's own id, numbered if another book's screen has that. */
export async function claimScreen(location: string, screens: ScreenFiles): Promise<string> {
  const pages = await onFile(location, 'read', () => peekFrontPages(location))
  const { id } = readBookInfo(path.basename(location), pages).info
  const statesId = pages.some(({ settings }) => settings.has('id'))
  const claimant = { bookKey: bookKey(location), statedId: statesId ? foldName(id) : undefined }
  const owners = readSetting(ownersFile(), z.array(screenOwner)) ?? []

  const byId = owners.find(({ statedId }) => statesId && statedId === claimant.statedId)
  const byKey = owners.find((owner) => !owner.statedId && owner.bookKey === claimant.bookKey)
  // A book that is given an id keeps the screen that it had without one.
  const keepsOwn = byKey && (!statesId || screens.has(byKey.screenId))
  const owned = keepsOwn ? byKey : byId
  if (owned) return owned.screenId

  let screenId = id
  for (let count = 2; !(await mayTake(screenId)); count++) {
    screenId = `${[...id].slice(0, LONGEST_NUMBERED_ID).join('')} (${count})`
  }
  const wasFound = screens.has(screenId)
  const shared = owners.find((owner) => owner.wasFound && owner.screenId === id)
  if (shared && !wasFound && !shared.statedId) {
    const pins = foundIn(await compile(location), await pinsOf(screens, id))
    if (pins.length > 0) await screens.save({ bookId: screenId, pins })
  }
  writeSetting(ownersFile(), [...owners, { screenId, ...claimant, wasFound }])
  return screenId

  async function mayTake(candidate: string): Promise<boolean> {
    const holders = owners.filter(
      (owner) => owner.screenId.toLowerCase() === candidate.toLowerCase(),
    )
    const pins = await pinsOf(screens, candidate)
    if (holders.length === 0) return statesId || mayBelongTo(location, pins)
    // A book that was carried off and then edited is not recognised, but its pins still are.
    const isAbandoned = holders.every((owner) => !owner.statedId && isBookGone(owner.bookKey))
    return isAbandoned && foundIn(await compile(location), pins).length > 0
  }
}

/** Judges a screen that has no owner: one that release 0.1 saved, or that another computer did. */
async function mayBelongTo(location: string, pins: Pin[]): Promise<boolean> {
  const sections = pins.flatMap(({ section }) => section ?? [])
  if (sections.length === 0) return true
  const book = await compile(location)
  if (foundIn(book, pins).length > 0) return true

  // Every heading that was pinned may have been renamed since. A section's id starts with its page.
  const pageOf = (sectionId: string): string | undefined => sectionId.split('--')[0]
  const pages = new Set(book.sections.map(({ id }) => pageOf(id)))
  const hasNamesake = new Recents(recentsFile())
    .list('books')
    .some((other) => other !== location && path.basename(other) === path.basename(location))
  return !hasNamesake && sections.some((section) => pages.has(pageOf(section)))
}

function foundIn(book: Book, pins: Pin[]): Pin[] {
  return pins.filter((pin) => pin.section !== undefined && targetOf(book, pin).kind !== 'lost')
}

/** A damaged file is reported when its owner reads it. */
async function pinsOf(screens: ScreenFiles, screenId: string): Promise<Pin[]> {
  return (await screens.peek(screenId).catch(() => undefined))?.pins ?? []
}

async function compile(location: string): Promise<Book> {
  return (await import('@core/compile/compile-book')).compileBook(await readBook(location))
}

function ownersFile(): string {
  return path.join(profileFolder(), 'screen-owners.json')
}
