import { withChanges } from '@core/writing/edits/book-text'
import { isBookPage } from '@core/book/book-info'
import { slugOf } from '@core/book/slug'
import type { SourceFile } from '@core/book/model'
import { fileNameOf, MARKDOWN_FILE, pathKey, withoutExtension } from '@core/book/paths'
import {
  chapterOrder,
  settingsOfLonePage,
  withChapterOrder,
} from '@core/writing/edits/chapter-order'
import { followRenamedFile } from '@core/writing/edits/follow-renamed-file'
import { sameData } from '@core/common/same-data'
import { fileStem } from '@core/common/file-stem'
import { UserError } from '@core/common/user-error'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { useNoticeStore } from '../../shell/notice-store'
import { useDeskStore } from '../files/desk-store'
import { useWriteStore } from '../write-store'

/** What some system refuses in a file's name, or a link cannot hold. */
const UNFIT = /[<>:"/\\|?*#[\]^\p{Cc}]|^\./u

/** The book's own chapters. Whatever is done to them keeps `book.md` and the links right. */
export const useChapterStore = defineStore('chapters', () => {
  const books = useBookStore()
  const desks = useDeskStore()
  const notices = useNoticeStore()
  const write = useWriteStore()

  const order = computed((last?: string[]) => {
    const next = chapterOrder(books.source?.files ?? [])
    return last && sameData(last, next) ? last : next
  })

  function pages(): SourceFile[] {
    return write.ownTexts().filter(({ path }) => MARKDOWN_FILE.test(path))
  }

  /** Not for Undo in the editor, which could not take back what was done to the files. */
  function rewrite(file: SourceFile | undefined): void {
    if (file) desks.desk?.bufferOf(file.path).replace(file.text, { undoable: false })
  }

  async function settle(): Promise<void> {
    await Promise.all([desks.compile(), desks.save()])
  }

  async function add(file: SourceFile, index: number): Promise<void> {
    const wanted = order.value.toSpliced(index, 0, file.path)
    rewrite(settingsOfLonePage(pages()))
    rewrite(file)
    rewrite(withChapterOrder(pages(), wanted))
    write.openAt({ file: file.path, line: Infinity, column: 1 })
    await settle()
  }

  /** The chapter comes after the open one. */
  function create(title: string): Promise<void> {
    const taken = new Set([...order.value, 'book', 'summary'].map(pathKey))
    const stem = fileStem(slugOf(title) || 'chapter')
    let name = stem
    for (let count = 2; taken.has(pathKey(name)); count++) name = `${stem}-${count}`
    const index = order.value.indexOf(write.openFile ?? '') + 1 || order.value.length
    return add({ path: `${name}.md`, text: `# ${title.trim()}\n\n` }, index)
  }

  /** `name` has no folder, and needs no extension. */
  async function rename(from: string, name: string): Promise<void> {
    const stem = withoutExtension(name.trim())
    if (stem === '' || UNFIT.test(stem)) {
      throw new UserError(
        'A file’s name cannot start with a dot, or hold any of < > : " / \\ | ? * # [ ] ^',
      )
    }
    const to =
      from.slice(0, -fileNameOf(from).length) + stem + from.slice(withoutExtension(from).length)
    if (to === from) return
    if (
      [...order.value, 'book'].some((other) => other !== from && pathKey(other) === pathKey(to))
    ) {
      throw new UserError(`The name “${stem}” is taken. Choose another.`)
    }
    await desks.flush()
    await desks.compile()
    const { book, location = '' } = books
    const changes = book ? followRenamedFile(book, pages(), from, to) : []
    const relinked = withChanges(
      pages().filter(({ path }) => changes.some(({ file }) => file === path)),
      changes,
    )
    const wanted = order.value.map((path) => (path === from ? to : path))
    const [wasOpen, line] = [write.openFile === from, write.cursorLine]

    await books.withFiles(() => host.renameBookFile(location, from, to))
    await books.reload()
    for (const { path, text } of relinked) rewrite({ path: path === from ? to : path, text })
    rewrite(withChapterOrder(pages(), wanted, from))
    if (wasOpen) write.openAt({ file: to, line, column: 1 }, { quietly: true })
    await settle()
    notices.show(`${from} is now ${to}.`, {
      label: 'Undo',
      run: () => rename(to, fileNameOf(from)),
    })
  }

  async function remove(path: string): Promise<void> {
    await desks.flush()
    const [text = '', index] = [write.textOf(path), order.value.indexOf(path)]
    const wanted = order.value.toSpliced(index, 1)
    await books.withFiles(() => host.trashBookFile(books.location ?? '', path))
    write.open(wanted[Math.min(index, wanted.length - 1)] ?? '')
    await books.reload()
    rewrite(withChapterOrder(pages(), wanted, path))
    await settle()
    notices.show(`${path} is in the trash.`, {
      label: 'Undo',
      run: () => add({ path, text }, index),
    })
  }

  /** Reads the order from the text, which is ahead of the book while a key is held. */
  function move(path: string, indexFor: (from: number) => number): void {
    const others = chapterOrder(pages())
    const from = others.indexOf(path)
    const index = indexFor(from)
    if (!canStandAt(others, path, index)) return
    rewrite(withChapterOrder(pages(), others.toSpliced(from, 1).toSpliced(index, 0, path)))
    void desks.compile()
  }

  return { order, create, add, rename, remove, move }
})

/** `book.md` always comes first. */
export function canStandAt(order: string[], path: string, index: number): boolean {
  const other = order[index]
  if (other === undefined || other === path || !order.includes(path)) return false
  return !isBookPage({ path }) && !isBookPage({ path: other })
}
