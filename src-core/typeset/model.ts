export const BOOK_PAPERS = ['a4', 'letter', 'a5'] as const
export type BookPaper = (typeof BOOK_PAPERS)[number]

export interface BookOptions {
  paper: BookPaper
  withRules?: boolean
  withGm?: boolean
  /** Keeps a last page for the blank sheet to be bound in over. */
  withSheet?: boolean
  /** Sets only the chapter at this index, with no front or back matter. */
  chapter?: number
}

/** All that Typst is given. */
export interface Galley {
  /** Typst sources by path. `MAIN_FILE` is among them. */
  files: Map<string, string>
  /** The path that the sources give each picture, by its path in the book. */
  pictures: Map<string, string>
  /** Each character beyond ASCII that is printed. */
  characters: Set<string>
}

export interface TypesetBook {
  pdf: Uint8Array
  pages: number
  /** What could not be printed as written, a line each. */
  warnings: string[]
}

export type Stage = 'reading' | 'laying-out' | 'writing' | 'binding'

export const MAIN_FILE = 'main.typ'

/** An A5 book takes the A4 sheet, made smaller. */
export function sheetPaperFor(paper: BookPaper): Exclude<BookPaper, 'a5'> {
  return paper === 'a5' ? 'a4' : paper
}
