import { isSpace } from '../book/section/tree'
import { type Diagnostic, diagnostic } from '../common/diagnostic'
import { baseOf } from '../book/layers'
import { blocksOf } from '../reference/passages'
import { resolveBook } from '../reference/resolve-book'
import type { Rules } from '../rules/model'
import { missingCases } from './missing-cases'
import { nearMisses } from './near-misses'
import { tableGaps } from './table-gaps'
import { unreachableRows } from './unreachable-rows'

/** What compiles, but is probably not what the writer meant. */
export function lintBook(rules: Rules): Diagnostic[] {
  const book = resolveBook(rules)
  const ofText = [
    ...emptySections(rules),
    ...tableGaps(rules, book),
    ...nearMisses(rules, book),
    ...unreachableRows(rules),
  ]
  // A base's text is its own writer's to mend, but house rules can open a gap in its look-ups.
  return [...ofText.filter(({ file }) => !baseOf(book.layers?.bases, file)), ...missingCases(rules)]
}

function emptySections({ book }: Rules): Diagnostic[] {
  const parents = new Set(book.sections.map(({ parentId }) => parentId))
  return book.sections
    .filter(
      ({ id, content, cover }, index) =>
        index > 0 && !cover && !parents.has(id) && blocksOf(content).every(isSpace),
    )
    .map((section) =>
      diagnostic(
        'warning',
        'empty-section',
        `"${section.title}" has nothing under it. Write it, or remove the heading.`,
        section,
      ),
    )
}
