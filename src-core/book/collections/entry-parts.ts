import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import type { OutlinedSection } from '../outline'
import { placeInSection } from '../placement'
import type { EntryPart } from './collection-table'
import type { FoundEntry } from './found-entry'
import { sectionText } from './section-text'

/** A title that is used this often heads a part, even at the level of the entry's own heading. */
const FEWEST_PART_TITLES = 3

/** Gives the subheadings of any of the book's entries, up to the next entry or family. */
export function createPartFinder(
  outlined: OutlinedSection[],
  entries: FoundEntry[],
): (entry: FoundEntry) => EntryPart[] {
  const indexes = new Map(outlined.map(({ section }, index) => [section, index]))
  const titles = groupBy(outlined, ({ section }) => foldName(section.title))
  const unboxed = entries.filter(({ draft }) => !draft.box)
  const taken = new Set([
    ...unboxed.map(({ section }) => section),
    ...unboxed.flatMap(({ path }) => path.map(({ section }) => section)),
  ])
  return ({ section: top, draft }) => {
    const parts: EntryPart[] = []
    for (let at = (indexes.get(top) ?? 0) + 1; !draft.box; at += 1) {
      const { section, draft: found } = outlined[at] ?? {}
      if (!section || !found || section.file !== top.file || taken.has(section)) break
      const isUsual = (titles.get(foldName(section.title))?.length ?? 0) >= FEWEST_PART_TITLES
      if (section.depth < top.depth || (section.depth === top.depth && !isUsual)) break
      const values = found.values.map((value) => placeInSection(value, section))
      const isOwn = section.parentId === top.id || section.depth === top.depth
      parts.push({ section, text: isOwn ? sectionText(section, values) : undefined })
    }
    return parts
  }
}
