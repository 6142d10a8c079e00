import type { Diagnostic } from '../../common/diagnostic'
import { settingTexts } from '../front-matter'
import type { Section, Table } from '../model'
import type { OutlinedSection } from '../outline'
import { nameOf } from './collection-name'
import { collectionTable, namingAt, type Collection } from './collection-table'
import { createPartFinder } from './entry-parts'
import { foundEntriesOf, withOwnNames, type FoundEntry } from './found-entry'
import { holdersOf } from './holders'
import { joinBeneath, type BooksBeneath } from './join-beneath'
import { namedCollections } from './named-collections'
import { shapesOf } from './shapes'
import { splitCopies } from './split-copies'

export interface FoundCollections {
  tables: Table[]
  entries: FoundEntry[]
  diagnostics: Diagnostic[]
}

/** Sorts a book's entries into collections: by the lines that name them, and else by their shape. */
export function findCollections(
  outlined: OutlinedSection[],
  bookTitle: string,
  beneath?: BooksBeneath,
): FoundCollections {
  const holders = holdersOf(
    outlined.map(({ section }) => section),
    bookTitle,
  )
  for (const { section, page } of outlined) {
    const file = holders.byId.get(section.id)?.parent
    if (file?.isFile) [file.pageTitle] = settingTexts(page, 'title')
  }
  const found = foundEntriesOf(outlined, holders)
  const { named, diagnostics } = namedCollections(outlined, found, holders)
  const unnamed = found.filter(freeOf(named))
  const joined = beneath ? joinBeneath(unnamed, beneath) : []
  const shaped = shapedCollections(unnamed.filter(freeOf(joined)))
  const collections = [...named, ...joined, ...shaped]
  const entries = collections.flatMap((collection) => collection.entries)
  const partsOf = createPartFinder(outlined, entries)
  const tables = collections.map(({ naming, entries }) =>
    collectionTable(naming, inOrder(entries), partsOf),
  )
  return { tables, entries, diagnostics }
}

function shapedCollections(found: FoundEntry[]): Collection[] {
  // Two subheadings of one entry may each have fields, and the first speaks for it.
  const taken = new Set<Section>()
  const claims = ({ section, draft }: FoundEntry): boolean =>
    draft.box !== undefined || (!taken.has(section) && Boolean(taken.add(section)))
  return shapesOf(found)
    .map(({ entries }) => withOwnNames(entries).filter(claims))
    .flatMap((entries) => splitCopies(entries).map(inOrder))
    .filter((entries) => entries.length > 1 || entries[0]?.draft.hasScores)
    .flatMap((entries) => {
      const { name, holder } = nameOf(entries)
      const at = holder?.section ?? entries[0]?.section
      return at ? { naming: namingAt(name, at, false), entries } : []
    })
}

function freeOf(collections: Collection[]): (entry: FoundEntry) => boolean {
  const taken = new Set(collections.flatMap(({ entries }) => entries))
  return (entry) => !taken.has(entry)
}

function inOrder(entries: FoundEntry[]): FoundEntry[] {
  const lineOf = ({ draft }: FoundEntry): number => draft.box?.line ?? 0
  return entries.toSorted((a, b) => a.index - b.index || lineOf(a) - lineOf(b))
}
