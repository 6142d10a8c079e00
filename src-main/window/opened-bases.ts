import type { BaseSource } from '@core/book/layers'

type Base = Pick<BaseSource, 'id' | 'location'>

const opened = new Map<string, Base[]>()

/** Remembers where a book's bases were found, so that their pictures and examples can be reached. */
export function noteBases(book: string, bases: Base[]): void {
  opened.set(
    book,
    bases.map(({ id, location }) => ({ id, location })),
  )
}

export function basesOf(book: string): Base[] {
  return opened.get(book) ?? []
}
