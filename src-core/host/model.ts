import type { BookInfo, Section } from '../book/model'
import type { ReturnedSheet } from '../publish/sheet/model'
import type { ReferenceCommand } from './reference-commands'

/** What to show when the window opens. */
export interface Startup {
  /** Absent when there is no book at all, or none for the character that was named. */
  bookLocation?: string
  /** A character of that book. */
  characterPath?: string
  /** Named on the command line, left open last time, or the first bundled book on a first run. */
  reason: 'named' | 'resumed' | 'first-run'
}

/** A file or folder that was dropped on the window, or that the desktop asked the app to open. */
export interface Arrival {
  kind: 'book' | 'character' | 'shared' | 'party' | 'unknown' | 'missing'
  path: string
}

export interface Library {
  bundledBooks: BundledBook[]
  /** Those opened lately, latest first, then the rest of the user's. None is bundled or older. */
  recentBooks: BookEntry[]
  /** Versions that a received one has taken the place of. */
  olderBooks: BookEntry[]
  /** Latest first, without examples and without those that are gone. */
  recentCharacters: CharacterEntry[]
  /** Every character in `charactersFolder`, the last changed first. */
  ownCharacters: CharacterEntry[]
  charactersFolder: string
  /** The location of the manual, which is a book too. */
  manual: string
}

export interface BookEntry extends BookInfo {
  location: string
  /** The characters in the book's own `characters` folder. */
  examples: CharacterEntry[]
}

export interface BundledBook extends BookEntry {
  buildsCharacters: boolean
}

export interface BookTemplate {
  /** Its folder's name. */
  name: string
  title: string
  description?: string
  /** Whether it is house rules, to be laid over a book that the user chooses. */
  needsBase: boolean
}

export interface ReceivedBook {
  location: string
  /** What became of it, in one line. */
  message: string
}

export interface CharacterEntry {
  path: string
  /** The character's name, or else the file's. */
  name: string
  /** Absent when the file is damaged. */
  bookId?: string
  /** Milliseconds since 1970. */
  modified: number
  /** Why the file does not open, in one line. */
  fault?: string
}

export interface PartyEntry {
  folder: string
  name: string
  /** Absent when its file is damaged. */
  bookId?: string
  members: string[]
  /** Milliseconds since 1970. */
  modified: number
  fault?: string
}

export interface CharacterFile extends Omit<SavedCharacter, 'diverted'> {
  text: string
  /** A bundled example, which is never written: its edits go to a new file. */
  isExample: boolean
  /** Set for a PDF, which is never written either. A party's has several, and `text` is the first's. */
  sheets?: ReturnedSheet[]
}

export interface SavedCharacter {
  /** Where the text now is. Later saves go here. */
  path: string
  /** The file's name without its folder, to name it in messages. */
  fileName: string
  /** Why it went to a new file, and left the one that was asked for as it was. */
  diverted?: 'example' | 'changed-outside'
}

/** What sharing a book now would send, and what it would not. */
export interface SharePreview {
  /** The page of what changed. */
  changes?: Section
  /** How many callouts, comments and pages. */
  keptBack: number
  /** The paths of example characters. */
  charactersKeptBack: string[]
}

export interface SiteReport {
  frontPage: string
  pages: number
  /** How many callouts, comments and pages it lacks. */
  keptBack: number
  /** Files that are no longer part of the site, but were left because someone has changed them. */
  kept: string[]
}

export type MenuCommand =
  | 'show-manual'
  | ReferenceCommand
  | 'new-book'
  | 'import'
  | 'borrow-rules'
  | 'share-book'
  | 'open-shared-book'
  | 'open-book-folder'
  | 'open-book-file'
  | 'open-character'
  | 'new-character'
  | 'save'
  | 'save-as'
  | 'undo'
  | 'redo'
  | 'print'
  | 'export-site'
  | 'show-library'
  | 'show-read'
  | 'show-build'
  | 'show-print'
  | 'show-play'
  | 'show-write'
