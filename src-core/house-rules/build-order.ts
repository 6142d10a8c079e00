import type { Book, Section } from '../book/model'
import type { RulePosition } from '../common/diagnostic'
import { baseOf } from '../book/layers'

/** The sections as the builder takes them. The front page of house rules is read first but asked last. */
export function sectionsToBuild({ sections, layers }: Book): Section[] {
  const start = layers ? sections.findIndex(({ change }) => change?.kind !== 'added') : 0
  return start > 0 ? [...sections.slice(start), ...sections.slice(0, start)] : sections
}

/** Compares lines of rules. One that replaced another counts as standing in its `places` entry. */
export function buildOrder(
  book: Book,
  places: Map<RulePosition, RulePosition>,
): (a: RulePosition, b: RulePosition) => number {
  const sections = new Map(sectionsToBuild(book).map(({ id }, index) => [id, index]))
  const bases = book.layers?.bases ?? []
  const rank = (at: RulePosition): number[] => {
    const { sectionId, file, line, column } = places.get(at) ?? at
    const base = baseOf(bases, file)
    return [
      sections.get(sectionId) ?? 0,
      base ? bases.indexOf(base) : bases.length,
      line,
      column,
      at.line,
    ]
  }
  return (a, b) => {
    const other = rank(b)
    return (
      rank(a)
        .map((value, index) => value - (other[index] ?? 0))
        .find(Boolean) ?? 0
    )
  }
}
