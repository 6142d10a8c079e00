import { groupBy } from '../../common/group-by'
import type { FoundEntry } from './found-entry'
import type { Holder } from './holders'

/** What each entry's family is called. Namesakes, such as two "Level 1", take their parents' titles. */
export function groupTitlesOf(entries: FoundEntry[], collection: string): string[] {
  // An entry that stands under another only has its heading at a stray level.
  const own = new Set(entries.flatMap(({ section, draft }) => (draft.box ? [] : section)))
  const families = entries.map(({ path }) =>
    path.findLast(({ section }) => !section || !own.has(section)),
  )
  const titleOf = (family: Holder | undefined): string => family?.pageTitle ?? family?.title ?? ''
  const namesakes = groupBy([...new Set(families)], titleOf)
  return families.map((family) => {
    const title = titleOf(family)
    if (namesakes.size === 1 && namesakes.get(title)?.length === 1) return ''
    if (namesakes.get(title)?.length === 1) return title === collection ? '' : title
    return `${titleOf(family?.parent)}, ${title}`
  })
}
