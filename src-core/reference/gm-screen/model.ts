/** A GM's board for one book. */
export interface Screen {
  /** Names its file: the book's id, numbered if the screen of an unrelated book has that. */
  bookId: string
  pins: Pin[]
}

/** A section, a table, or with neither, a note that stands alone. */
export interface Pin {
  /** What its target was called when it was pinned, or a lone note's own heading. */
  title: string
  /** The id of the section that it shows, or that holds its table. */
  section?: string
  /** Which of that section's tables with this title it shows, from 1. */
  table?: number
  note: string
}
