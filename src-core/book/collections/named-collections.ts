import { diagnostic, type Diagnostic } from '../../common/diagnostic'
import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import type { Section } from '../model'
import type { OutlinedSection } from '../outline'
import { place } from '../placement'
import { namingAt, type Collection } from './collection-table'
import type { FoundEntry } from './found-entry'
import { pathTo, type Holders } from './holders'
import { sectionText } from './section-text'
import { Shape } from './shapes'

/** A line names all that stands under its heading, and lines with one name make one collection. */
export function namedCollections(
  outlined: OutlinedSection[],
  found: FoundEntry[],
  holders: Holders,
): { named: Collection[]; diagnostics: Diagnostic[] } {
  const lines = outlined.flatMap(({ section, draft: { collection } }) =>
    collection ? { section, line: place(collection, section) } : [],
  )
  if (lines.length === 0) return { named: [], diagnostics: [] }
  const entriesUnder = createEntryGatherer(outlined, found, holders)
  const parts = lines.map((part) => ({ ...part, entries: entriesUnder(part.section) }))
  const diagnostics = parts.flatMap(({ line, entries }) => {
    const message = `No table, list or subheading follows the caption "${line.name}". Put it just above one.`
    return entries.length > 0 ? [] : diagnostic('warning', 'stray-caption', message, line)
  })
  const filled = parts.filter(({ entries }) => entries.length > 0)
  const named = [...groupBy(filled, ({ line }) => foldName(line.name)).values()].flatMap((same) => {
    const [first] = same
    const entries = same.flatMap((part) => part.entries)
    return first ? { naming: namingAt(first.line.name, first.section, true), entries } : []
  })
  return { named, diagnostics }
}

function createEntryGatherer(
  outlined: OutlinedSection[],
  found: FoundEntry[],
  { byId }: Holders,
): (section: Section) => FoundEntry[] {
  const placed = new Map(outlined.map(({ section, draft }, index) => [section, { draft, index }]))
  const foundIn = groupBy(found, ({ section }) => section)
  const titles = groupBy(outlined, ({ section }) => foldName(section.title))
  const isPart = ({ title }: Section): boolean => (titles.get(foldName(title))?.length ?? 0) > 1
  const membersOf = ({ id }: Section): Section[] =>
    (byId.get(id)?.members ?? []).filter((member) => !placed.get(member)?.draft.collection)
  const foundUnder = (section: Section): FoundEntry[] =>
    membersOf(section).flatMap((member) => [...(foundIn.get(member) ?? []), ...foundUnder(member)])

  function gather(section: Section): FoundEntry[] {
    const own = foundIn.get(section) ?? []
    const [first] = own
    if (first && first.keys.size > 0) {
      // Headings at a stray level put one entry under another.
      const shape = new Shape()
      shape.add(first)
      return [...own, ...foundUnder(section).filter((entry) => shape.takesSibling(entry))]
    }
    const members = membersOf(section)
    const isFamily =
      members.some((member) => !isPart(member)) &&
      (section.content.children.length === 0 || foundUnder(section).length > 0)
    if (isFamily) return members.flatMap(gather)
    return first ? own : [plainEntry(section)]
  }

  function plainEntry(section: Section): FoundEntry {
    const { draft, index = 0 } = placed.get(section) ?? {}
    // A draft counts its lines from its heading.
    const text = sectionText({ ...section, line: 0 }, draft?.values ?? [])
    return {
      name: section.title,
      section,
      source: section,
      draft: { fields: [], text, opensSection: false, hasScores: false },
      keys: new Set(),
      path: pathTo(byId.get(section.id)?.parent),
      index,
    }
  }

  return (section) => {
    const own = foundIn.get(section) ?? []
    const isEntry = own.some(({ draft, keys }) => !draft.box && keys.size > 0)
    if (isEntry && membersOf(section).every(isPart)) return own
    return [...own.filter(({ draft }) => draft.box), ...membersOf(section).flatMap(gather)]
  }
}
