import { indexOf } from '../../reference/book-index'
import type { IndexEntry, ResolvedBook } from '../../reference/model'
import { array, literal } from './literal'
import { words } from './context'
import type { PrintAnchors } from './anchors'

const LINE = { room: 110, size: 8.5 }

/** A Typst array of the index's letters, or nothing for a book with no names. */
export function backIndex(book: ResolvedBook, targets: PrintAnchors): string | undefined {
  function lines({ name, places, see, subentries }: IndexEntry, depth: number): string[] {
    const found = see ? [] : places.map((at) => targets.at(at.sectionId, at.line, at.file))
    const names = array(found.filter((place) => place !== undefined).map(literal))
    const line = array([
      depth,
      `[${words(name, LINE)}]`,
      names,
      see ? `[${words(see, LINE)}]` : 'none',
    ])
    return [line, ...subentries.flatMap((entry) => lines(entry, depth + 1))]
  }
  const groups = indexOf(book).map(({ letter, entries }) =>
    array([literal(letter), array(entries.flatMap((entry) => lines(entry, 0)))]),
  )
  return groups.length > 0 ? array(groups) : undefined
}
