/** A file's new text. Both texts are as `plainLines` gives them. */
export interface Revision {
  path: string
  text: string
  /** What the writer believes to be on disk. A new file has none. */
  base?: string
}

export interface EditingTerms {
  /** A book that came with an installed app, and is edited only as a copy. */
  needsCopy: boolean
  /** One Markdown file, which can have no other chapters. */
  isSingleFile: boolean
  /** Work that could not be saved last time. */
  drafts: Revision[]
  /** Where the book was before it was moved. */
  formerLocations: string[]
}

/** An earlier text of a file. */
export interface Version {
  id: string
  /** Milliseconds since 1970. */
  time: number
  /** Saved by the writer, found on disk, or typed when it could not be saved. */
  origin: 'saved' | 'found' | 'unsaved'
  /** In characters. */
  length: number
}
