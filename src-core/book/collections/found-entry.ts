import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import type { Section } from '../model'
import type { OutlinedSection } from '../outline'
import type { EntryDraft } from '../section/draft'
import { pathTo, type Holder, type Holders } from './holders'

/** Something that reads like an entry, in its place in the book. */
export interface FoundEntry {
  name: string
  /** The section that it is, or that holds its box. */
  section: Section
  /** Where its fields are. That is `section`, unless they have a subheading such as "Statistics". */
  source: Section
  draft: EntryDraft
  /** Its fields' labels, folded. */
  keys: Set<string>
  /** What it stands in, outermost first. Its siblings are in the last. */
  path: Holder[]
  /** That of `source` among the book's sections. */
  index: number
}

/** A book may give an entry a few times. A title that is used more often heads a part of each. */
const MOST_COPIES = 4

const keysOf = oncePer(
  ({ fields }: EntryDraft) => new Set(fields.map(({ label }) => foldName(label))),
)

export function foundEntriesOf(outlined: OutlinedSection[], { byId }: Holders): FoundEntry[] {
  return outlined.flatMap(({ section, draft: { entries } }, index) => {
    const holder = byId.get(section.id)
    const boxes = entries.filter(({ box }) => box)
    // A heading that only repeats the name of its stat block is no family.
    const sole = boxes.length === 1 && isNamesake(boxes[0], section) ? boxes : undefined
    return (sole ?? entries).map((draft) => ({
      name: draft.box?.name || section.title,
      section,
      source: section,
      draft,
      keys: keysOf(draft),
      path: pathTo(draft.box && !sole ? holder : holder?.parent),
      index,
    }))
  })
}

export function homeOf({ path }: FoundEntry): Holder | undefined {
  return path.at(-1)
}

/** Entries that are all called "Statistics" or the like take the names of the headings above them. */
export function withOwnNames(entries: FoundEntry[]): FoundEntry[] {
  const names = groupBy(entries, ({ name }) => foldName(name))
  const isRepeated = ({ name }: FoundEntry): boolean =>
    (names.get(foldName(name))?.length ?? 0) >
    Math.min(MOST_COPIES, Math.max(1, entries.length / 2))
  if (!entries.some(isRepeated)) return entries
  return withOwnNames(
    entries.flatMap((entry) => {
      if (!isRepeated(entry)) return entry
      const { section } = homeOf(entry) ?? {}
      return section
        ? { ...entry, name: section.title, section, path: entry.path.slice(0, -1) }
        : []
    }),
  )
}

function isNamesake(draft: EntryDraft | undefined, { title }: Section): boolean {
  return foldName(title).startsWith(foldName(draft?.box?.name ?? ''))
}
