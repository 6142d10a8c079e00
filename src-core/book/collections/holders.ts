import { groupBy } from '../../common/group-by'
import { withoutBase } from '../layers'
import type { Section } from '../model'
import { folderOf, MARKDOWN_FILE, titleOf } from '../paths'

/** What entries stand in: the book, a folder, a file of several chapters, or a heading. */
export interface Holder {
  title: string
  isFile?: boolean
  /** Of a file whose front matter gives it one. */
  pageTitle?: string
  parent?: Holder
  /** Set for a heading. */
  section?: Section
  /** The sections that stand directly in it. */
  members: Section[]
  /** How many sections stand in it, at any depth. */
  size: number
  isWholeBook?: boolean
}

export interface Holders {
  all: Holder[]
  /** The holder that each section is, by its id. Its `parent` is the one that it stands in. */
  byId: Map<string, Holder>
}

export function holdersOf(sections: Section[], bookTitle: string): Holders {
  const byPath = new Map<string, Holder>([['', { title: bookTitle, members: [], size: 0 }]])
  const atPath = (path: string): Holder => {
    const known = byPath.get(path)
    const holder = known ?? {
      title: titleOf(path),
      isFile: MARKDOWN_FILE.test(path),
      parent: atPath(folderOf(path)),
      members: [],
      size: 0,
    }
    byPath.set(path, holder)
    return holder
  }
  const tops = groupBy(
    sections.filter(({ parentId }) => parentId === undefined),
    ({ file }) => file,
  )
  const byId = new Map<string, Holder>()
  for (const section of sections) {
    const file = withoutBase(section.file)
    const isAlone = tops.get(section.file)?.length === 1
    const parent = byId.get(section.parentId ?? '') ?? atPath(isAlone ? folderOf(file) : file)
    parent.members.push(section)
    for (const holder of pathTo(parent)) holder.size += 1
    byId.set(section.id, { title: section.title, parent, section, members: [], size: 0 })
  }
  const all = [...byId.values(), ...byPath.values()]
  for (const holder of all) {
    const isTitled = !holder.parent || holder.title === bookTitle
    holder.isWholeBook =
      isTitled || (!holder.section && holder.size === sections.length && tops.size === 1)
  }
  return { all, byId }
}

/** The holder and those that it stands in, outermost first. */
export function pathTo(holder: Holder | undefined): Holder[] {
  return holder ? [...pathTo(holder.parent), holder] : []
}
