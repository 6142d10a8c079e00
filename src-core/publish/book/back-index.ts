import { indexOf } from '../../reference/book-index'
import type { IndexEntry, ResolvedBook } from '../../reference/model'
import { typstArray, typstString } from './typst-values'
import { textMarkup } from './context'
import type { FontWidths } from './text-width'
import type { PrintAnchors } from './anchors'

const LINE = { availableWidth: 110, size: 8.5 }

/** The index as a Typst array with an item for each letter, or nothing if it has no entries. */
export function backIndex(
  book: ResolvedBook,
  anchors: PrintAnchors,
  font: FontWidths,
): string | undefined {
  function lines({ name, places, see, subentries }: IndexEntry, depth: number): string[] {
    const found = see ? [] : places.map((at) => anchors.nameAt(at.sectionId, at.line, at.file))
    const names = typstArray(found.filter((place) => place !== undefined).map(typstString))
    const line = typstArray([
      depth,
      `[${textMarkup(name, { ...LINE, font })}]`,
      names,
      see ? `[${textMarkup(see, { ...LINE, font })}]` : 'none',
    ])
    return [line, ...subentries.flatMap((entry) => lines(entry, depth + 1))]
  }
  const groups = indexOf(book).map(({ letter, entries }) =>
    typstArray([typstString(letter), typstArray(entries.flatMap((entry) => lines(entry, 0)))]),
  )
  return groups.length > 0 ? typstArray(groups) : undefined
}
