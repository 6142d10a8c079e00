import { basePath, baseOf } from '../book/layers'
import type { Book, Section } from '../book/model'
import { fileNameOf, folderOf, introducedFolder, titleOf } from '../book/paths'
import { groupBy } from '../common/group-by'
import { oncePer } from '../common/once'

/** A line of the contents: a section, a folder that no page introduces, or a part of the book. */
export interface ContentsItem {
  id: string
  title: string
  parentId?: string
  /** The section itself, or a folder's first. */
  sectionId: string
  isFolder: boolean
}

export interface Contents {
  /** With no id, the top of the contents. */
  childrenOf(id?: string): ContentsItem[]
  /** The item and those that it stands under, outermost first. */
  pathTo(id: string | undefined): ContentsItem[]
}

const FRONT_PAGE = /^(?:book|index|readme|summary|licen[cs]e)\./i

/** The book's outline, with its top sections gathered into the folders that hold their files, or into its parts. */
export const contentsOf = oncePer((book: Book): Contents => {
  const items = book.sections.some(({ part }) => part) ? itemsInParts(book) : itemsOf(book)
  const byId = new Map(items.map((item) => [item.id, item]))
  const children = groupBy(items, ({ parentId }) => parentId)
  const pathTo = (id: string | undefined): ContentsItem[] => {
    const item = byId.get(id ?? '')
    return item ? [...pathTo(item.parentId), item] : []
  }
  return { pathTo, childrenOf: (id) => children.get(id) ?? [] }
})

/** A summary's parts stand as folders do, and in their stead, since the writer chose them. */
function itemsInParts({ sections }: Book): ContentsItem[] {
  let open: ContentsItem | undefined
  return sections.flatMap(({ id, title, parentId, part }) => {
    const item = { id, title, parentId, sectionId: id, isFolder: false }
    if (parentId) return [item]
    const opens = part !== open?.title
    if (opens)
      open = part ? { id: `${id}/`, title: part, sectionId: id, isFolder: true } : undefined
    return [...(opens && open ? [open] : []), { ...item, parentId: open?.id }]
  })
}

function itemsOf(book: Book): ContentsItem[] {
  const tops = book.sections.filter(({ parentId }) => !parentId)
  const paths = new Map(tops.map((top) => [top, ownPath(book, top)]))
  const shown = shownFolders([...paths.values()])
  const topsOfFile = groupBy(tops, ({ file }) => file)
  /** The item that stands for each folder. */
  const holders = new Map<string, string>()

  return book.sections.flatMap((section) => {
    const { id, title } = section
    const path = paths.get(section) ?? ''
    const opened: ContentsItem[] = []
    let parentId = section.parentId
    for (const folder of foldersOf(path).filter((each) => shown.has(each))) {
      if (!holders.has(folder)) {
        if (introducedFolder(path) === folder && topsOfFile.get(section.file)?.length === 1) {
          holders.set(folder, id)
          break
        }
        // No section's id has a slash.
        const item = { id: `${folder}/`, title: titleOf(`${fileNameOf(folder)}.md`), parentId }
        opened.push({ ...item, sectionId: id, isFolder: true })
        holders.set(folder, item.id)
      }
      parentId = holders.get(folder)
    }
    return [...opened, { id, title, parentId, sectionId: id, isFolder: false }]
  })
}

/**
 * A folder is shown if its pages are read together. One that holds the whole book, such as `docs`,
 * tells nothing, even when a title page or a licence lies beside it.
 */
function shownFolders(paths: string[]): Set<string> {
  const placed = paths.flatMap((path, at) => foldersOf(path).map((folder) => ({ folder, at })))
  const inFolders = paths.filter((path) => folderOf(path)).length
  const others = new Set(paths.filter((path) => !folderOf(path) && !FRONT_PAGE.test(path))).size
  const shown = [...groupBy(placed, ({ folder }) => folder)].filter(([, held]) => {
    const isTogether = held.every(({ at }, index) => at === (held[0]?.at ?? 0) + index)
    return isTogether && (others > 0 || held.length < inFolders)
  })
  return new Set(shown.map(([folder]) => folder))
}

/** `a/b/c.md` is in `a` and in `a/b`. */
function foldersOf(path: string): string[] {
  const folder = folderOf(path)
  return folder ? [...foldersOf(folder), folder] : []
}

/** A base book's folders are those of its own, as are the folders of the house rules over it. */
function ownPath({ layers }: Book, { file }: Section): string {
  const base = layers && baseOf(layers.bases, file)
  return base ? file.slice(basePath(base.id, '').length) : file
}
