import { sheetChoices } from '../publish/sheet/print-options'
import * as z from 'zod'
import type { BorrowingPlan, ImportDraft } from '../writing/import/model'
import type { Book, BookSource } from '../book/model'
import type { EditingTerms, Version } from '../writing/edits/model'
import type { MadePdf } from '../publish/sheet/model'
import { screenSchema } from '../reference/gm-screen/file-format'
import type { Screen } from '../reference/gm-screen/model'
import { type SentRulings, sentRulingsSchema } from '../party/sent-rulings'
import { BOOK_PAPERS, type TypesetStage, type TypesetBook } from '../publish/book/model'
import type {
  Arrival,
  PartyEntry,
  BookTemplate,
  ReceivedBook,
  CharacterEntry,
  CharacterFile,
  Library,
  MenuCommand,
  SavedCharacter,
  SharePreview,
  SiteReport,
  Startup,
} from './model'
import type { PartyFiles } from '../party/model'
import type { SheetStage } from './sheet-page'
import type { CharacterStorage } from './storage'

export type * from './model'

/** The paths that the host has handed to a page. Only these pass as `grantedPath`. */
export const grantedPaths = new Set<string>()
const grantedPath = z
  .string()
  .refine((path) => grantedPaths.has(path), 'That file was not opened through Rulewright')

const sourceFiles = z.array(z.strictObject({ path: z.string(), text: z.string() }))
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)

const line = z.int().min(1).max(100_000_000)
const excerptStart = z.object({
  section: z.object({ file: z.string(), line, depth: z.int() }),
  line,
})

const sheetRequest = sheetChoices.extend({
  bookLocation: grantedPath,
  /** Texts that stand in for the book's files, since they may not be saved yet. */
  edits: sourceFiles.optional(),
})
export type SheetRequest = z.infer<typeof sheetRequest>

const siteOptions = z.strictObject({ withGm: z.boolean(), withRules: z.boolean() })
export type SiteOptions = z.infer<typeof siteOptions>
export const partyFileName = z
  .string()
  .regex(/^[^./\\:][^/\\:]*\.(?:character|json)$/, 'That is no name for a party’s file')

const bookRequest = sheetRequest.pick({ bookLocation: true, edits: true }).extend({
  paper: z.enum(BOOK_PAPERS),
  withRules: z.boolean().optional(),
  withGm: z.boolean().optional(),
  withSheet: z.boolean().optional(),
  chapter: z.int().optional(),
})
export type BookRequest = z.infer<typeof bookRequest>

const newBook = z.strictObject({
  title: z.string().trim().min(1),
  template: z.string(),
  baseId: z.string().optional(),
})
export type NewBook = z.infer<typeof newBook>

const revision = z.strictObject({ path: z.string(), text: z.string(), base: z.string().optional() })

/** Each takes a book's location first. Paths are relative to the book, and cannot leave it. */
export const editingCalls = {
  startEditing: takes(grantedPath).gives<EditingTerms>(),
  /** A file that has changed since the revision's base is left alone, and its text is given. */
  saveBookFile: takes(grantedPath, revision).gives<string | undefined>(),
  renameBookFile: takes(grantedPath, z.string(), z.string()).gives<void>(),
  trashBookFile: takes(grantedPath, z.string()).gives<void>(),
  /** Takes a file name and the picture. Gives its path in the book. */
  addBookImage: takes(grantedPath, z.string(), bytes).gives<string>(),
  /** Copies the book among the user's own, with these texts, and gives the copy's location. */
  copyBook: takes(grantedPath, sourceFiles).gives<string>(),
  filesWithHistory: takes(grantedPath).gives<string[]>(),
  /** The latest first. */
  fileVersions: takes(grantedPath, z.string()).gives<Version[]>(),
  /** Takes a path and a version's id, and gives its text. */
  readVersion: takes(grantedPath, z.string(), z.string()).gives<string>(),
}

const decisions = z.record(
  z.string(),
  z
    .strictObject({ rejected: z.boolean(), level: z.int().min(1).max(6), name: z.string() })
    .partial()
    .optional(),
)
const mapping = z.record(z.string(), z.string().optional())

/**
 * Everything that a page can ask of its host. A call that fails rejects with an `Error` whose
 * message is one line, fit to show. A call that opens a dialog gives `undefined` if it is cancelled.
 */
export const hostCalls = {
  startup: takes().gives<Startup>(),
  /** Gives each only once. */
  takeArrivals: takes().gives<Arrival[]>(),
  library: takes().gives<Library>(),

  /** Gives the book's location. */
  pickBook: takes(z.enum(['folder', 'file'])).gives<string | undefined>(),
  /** A screenful of a long book, to read while it compiles. A short book has none. */
  readExcerpt: takes(grantedPath, excerptStart.optional()).gives<Book | undefined>(),
  /** Also makes it the open book: the one that is watched, and remembered for next time. */
  readBook: takes(grantedPath).gives<BookSource>(),
  /** The example characters of a book that was read, and then those of its bases. */
  examples: takes(grantedPath).gives<CharacterEntry[]>(),
  /**
   * Takes a book's id and, if it has one, the character's path. Gives the location of the book
   * that the character sits in, else of the open, a recent or a bundled book with that id.
   */
  findBook: takes(z.string(), grantedPath.optional()).gives<string | undefined>(),

  templates: takes().gives<BookTemplate[]>(),
  /** Makes a folder among the user's books, and gives its location. */
  createBook: takes(newBook).gives<string>(),
  /** Both take a book's location, and whether it goes whole, to a co-writer. */
  previewSharing: takes(grantedPath, z.boolean()).gives<SharePreview>(),
  /** Asks where to write the book as one file, and gives that path. */
  shareBook: takes(grantedPath, z.boolean()).gives<string | undefined>(),
  pickSharedBook: takes().gives<string | undefined>(),
  /** Takes a shared file, and adds or updates its book among the user's. */
  receiveBook: takes(grantedPath).gives<ReceivedBook>(),

  ...editingCalls,

  /** Gives the path of a document to import. */
  pickDocument: takes().gives<string | undefined>(),
  readDocument: takes(grantedPath).gives<ImportDraft>(),
  /** Takes a title, and makes a book of the document that was read last. Gives its location. */
  importDocument: takes(z.string(), decisions).gives<string>(),
  /** Both take the location of the user's book, then that of the book whose rules it is to use. */
  planBorrowing: takes(grantedPath, grantedPath).gives<BorrowingPlan>(),
  /** Also takes the titles of the edited callouts that she lets go. */
  borrowRules: takes(grantedPath, grantedPath, mapping, z.array(z.string())).gives<void>(),
  /** The last played first. */
  parties: takes().gives<PartyEntry[]>(),
  /** Takes a party's name and files, and gives the new folder. */
  createParty: takes(z.string(), z.record(partyFileName, z.string())).gives<string>(),
  readParty: takes(grantedPath).gives<PartyFiles>(),
  /** Whether another program has changed the folder since it was last read or saved. */
  partyHasChanged: takes(grantedPath).gives<boolean>(),
  /**
   * Writes all the files or none. Null moves one to the former members. Gives the names of the
   * copies that were kept of files that had been changed outside.
   */
  saveParty: takes(grantedPath, z.record(partyFileName, z.string().nullable())).gives<string[]>(),
  /** Asks where to write the book and a party's rulings as one file, and gives that path. */
  shareRulings: takes(grantedPath, sentRulingsSchema).gives<string | undefined>(),
  /** Takes a book's id. Gives the rulings that a GM last sent with it. */
  receivedRulings: takes(z.string()).gives<SentRulings | undefined>(),
  forgetRulings: takes(z.string()).gives<void>(),
  /** Takes a name and a character's text, and asks where to write a copy. Gives the path. */
  saveHandout: takes(z.string(), z.string()).gives<string | undefined>(),

  /** Gives the character's path. */
  pickCharacter: takes().gives<string | undefined>(),
  readCharacter: takes(grantedPath).gives<CharacterFile>(),
  /** Takes the character's name and text, and writes a new file in the user's folder. */
  createCharacter: takes(z.string(), z.string()).gives<SavedCharacter>(),
  /** Takes a path and the text. An example, or a file that changed outside, is left as it is. */
  saveCharacter: takes(grantedPath, z.string()).gives<SavedCharacter>(),
  /** Takes the character's name and text, and asks where to write. */
  saveCharacterAs: takes(z.string(), z.string()).gives<SavedCharacter | undefined>(),

  renderSheet: takes(sheetRequest).gives<MadePdf>(),
  /** Takes a name to suggest, without an extension, and asks where to write. Gives the path. */
  savePdf: takes(z.string(), bytes).gives<string | undefined>(),
  /** Shows the system's print dialog, and settles when that closes. */
  printSheet: takes(sheetRequest).gives<void>(),
  /** Gives nothing if it is cancelled. */
  typesetBook: takes(bookRequest).gives<TypesetBook | undefined>(),
  cancelTypesetting: takes().gives<void>(),
  /** Makes the `renderSheet` in hand fail at once. */
  cancelSheet: takes().gives<void>(),

  /** Takes a book's location, and asks where to write its site. */
  exportSite: takes(grantedPath, siteOptions).gives<SiteReport | undefined>(),

  /** Reads a book to search it, and leaves the open one open. */
  readOtherBook: takes(grantedPath).gives<BookSource>(),
  /** Takes a book's location. A book with no GM screen yet has an empty one. */
  readScreen: takes(grantedPath).gives<Screen>(),
  /** If its file had changed outside, gives the path at which that version was kept. */
  saveScreen: takes(screenSchema).gives<string | undefined>(),
  /** Takes a name to suggest and the text, and asks where to write. Gives the path. */
  saveCsv: takes(z.string(), z.string()).gives<string | undefined>(),
  copyText: takes(z.string()).gives<undefined>(),

  /** Shows a file or folder in the system's file browser. */
  reveal: takes(grantedPath).gives<undefined>(),
  /** Opens an http, https or mailto address outside the app. */
  openLink: takes(z.string()).gives<undefined>(),
}

/** What the host tells a page unasked. */
export interface HostEvents {
  /** A file of the open book was changed, added or removed. Carries the book's location. */
  bookChanged: string
  menuCommand: MenuCommand
  /** There is something for `takeArrivals`. */
  filesArrived: undefined
  typesetStage: TypesetStage
  sheetStage: SheetStage
}

export type HostCallName = keyof typeof hostCalls

export type HostCalls = {
  [Name in HostCallName]: (typeof hostCalls)[Name] extends Call<infer Schema, infer Result>
    ? (...parameters: Extract<z.output<Schema>, unknown[]>) => Promise<Result>
    : never
}

/** `window.host`. Arguments must be plain data, not reactive proxies. */
export interface Host extends HostCalls, Pick<CharacterStorage, 'beforeClose'> {
  /** Returns a function that stops listening. */
  on<Name extends keyof HostEvents>(
    name: Name,
    listener: (payload: HostEvents[Name]) => void,
  ): () => void
  /** They come back as arrivals. A page cannot make up a file that has a path. */
  openDropped(files: File[]): void
}

interface Call<Schema extends z.ZodType, Result> {
  parameters: Schema
  /** Never set: it carries the type. */
  result?: Result
}

function takes<const Schemas extends z.ZodType[]>(
  ...schemas: Schemas
): { gives<Result>(): Call<z.ZodTuple<Schemas, null>, Result> } {
  const parameters = z.tuple(schemas as never) as z.ZodTuple<Schemas, null>
  return { gives: () => ({ parameters }) }
}
