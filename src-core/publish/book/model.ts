export const BOOK_PAPERS = ['a4', 'letter', 'a5'] as const
export type BookPaper = (typeof BOOK_PAPERS)[number]

export interface BookOptions {
  paper: BookPaper
  withRules?: boolean
  /** Adds a last page, which the blank character sheet then replaces. */
  withSheet?: boolean
  /** Sets only the chapter at this index, with no front or back matter. */
  chapter?: number
}

/** Lays out a source, and gives the lengths in its metadata labelled `<answer>`, in points. */
export type MeasureInTypst = (source: string) => number[]

/** All that Typst is given. */
export interface TypstSources {
  /** The sources that the others import, by path. */
  styles: Map<string, string>
  /** The path that the sources give each picture, by its path in the book. */
  pictures: Map<string, string>
  /** The book's own sources, by path, with `MAIN_FILE`. Typst must first have the styles and pictures. */
  sources(): Map<string, string>
}

export interface TypesetBook {
  pdf: Uint8Array
  pages: number
  /** What could not be printed as written, a line each. */
  warnings: string[]
}

export type TypesetStage = 'reading' | 'laying-out' | 'writing' | 'binding'

export const MAIN_FILE = 'main.typ'

/** An A5 book takes the A4 sheet, made smaller. */
export function sheetPaperFor(paper: BookPaper): Exclude<BookPaper, 'a5'> {
  return paper === 'a5' ? 'a4' : paper
}
