import type { ExcerptStart } from '@core/compile/excerpt'

/** A spot in the book that outlasts edits: a part by its key, or failing that, by its line. */
export interface ReadingPlace extends ExcerptStart {
  /** Absent for a place in an excerpt, whose ids may not be the book's. */
  key?: string
  sectionId: string
  /** Pixels from the part's top to the top of the view. */
  offset: number
  /** Whether the title page stands above it. */
  isOpening: boolean
}

/** Where the reader last was in the book at `location`. */
export function savedPlace(location: string): ReadingPlace | undefined {
  const saved = localStorage.getItem(`place ${location}`)
  return saved === null ? undefined : (JSON.parse(saved) as ReadingPlace)
}

export function savePlace(location: string, place: ReadingPlace): void {
  localStorage.setItem(`place ${location}`, JSON.stringify(place))
}
