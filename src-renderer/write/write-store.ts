import type { ChangeSpec } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import type { TextChange } from '@core/writing/edits/book-text'
import { groupBy } from '@core/common/group-by'
import type { SourceFile } from '@core/book/model'
import type { Position } from '@core/common/diagnostic'
import { UserError } from '@core/common/user-error'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useNoticeStore } from '../shell/notice-store'
import { setUndone, takeStep, travel } from './files/book-steps'
import { useDeskStore } from './files/desk-store'
import type { TextBuffer } from './files/text-buffer'

/**
 * The text of the open book, and the file that is shown. Every text here has LF line ends and no
 * byte-order mark. Edits are saved, and reach the book store, by themselves.
 */
export const useWriteStore = defineStore('write', () => {
  const books = useBookStore()
  const desks = useDeskStore()
  const notices = useNoticeStore()

  const buffer = shallowRef<TextBuffer>()
  /** The editor, while the workspace is shown. */
  const view = shallowRef<EditorView>()
  /** A place that the editor has yet to scroll to. It clears this on arrival. */
  const requestedOffset = shallowRef<{ offset: number; margin?: number; quietly?: boolean }>()

  watch(
    () => {
      const { desk } = desks
      const paths = [desk?.shownPath.value, firstOwnFile(), desk?.paths[0]]
      const path = paths.find((one) => one !== undefined && desk?.has(one))
      return { desk, path, held: path === undefined ? undefined : desk?.buffers.get(path) }
    },
    ({ desk, path }) => {
      buffer.value = path === undefined ? undefined : desk?.bufferOf(path)
      if (desk) desk.shownPath.value = path
    },
    { immediate: true, flush: 'sync' },
  )

  function firstOwnFile(): string | undefined {
    return books.book?.sections.find(({ file }) => !desks.desk?.isReadOnly(file))?.file
  }

  function textOf(file: string): string | undefined {
    return desks.desk?.textOf(file)
  }

  /** Shows a file where it was left. */
  function open(file: string): void {
    if (desks.desk?.has(file)) desks.desk.shownPath.value = file
    else notices.show(`${file} cannot be edited here. Mend it in another program.`)
  }

  /**
   * Shows a file with the cursor at a place, and `length` characters selected. `margin` is how many
   * pixels below the top that place should stand. `quietly` leaves the focus where it is.
   */
  function openAt(
    { file, line, column }: Position,
    { length = 0, ...manner }: { length?: number; margin?: number; quietly?: boolean } = {},
  ): void {
    open(file)
    if (buffer.value?.path !== file) return
    const { state } = buffer.value
    const { from, to } = state.doc.line(Math.max(1, Math.min(line, state.doc.lines)))
    const offset = Math.min(from + Math.max(0, column - 1), to)
    const head = Math.min(offset + length, state.doc.length)
    buffer.value.apply([state.update({ selection: { anchor: offset, head } })])
    requestedOffset.value = { offset, ...manner }
  }

  /**
   * One step, which Undo takes back in all its files. `label` says what was done, as in "Renamed
   * Might to Power", and is shown with an Undo button if the step reaches beyond the open file.
   */
  function applyChanges(changes: TextChange[], label: string): void {
    const { desk } = desks
    if (!desk || changes.length === 0) return
    const locked = changes.find(({ file }) => desk.isReadOnly(file))
    if (locked)
      throw new UserError(`${locked.file} belongs to another book, so nothing was changed.`)
    // The open file takes part even if it is unchanged, so that its Undo finds the step.
    const changesIn = new Map<TextBuffer, ChangeSpec>(buffer.value ? [[buffer.value, []]] : [])
    for (const [file, own] of groupBy(changes, ({ file }) => file)) {
      changesIn.set(desk.bufferOf(file), own)
    }
    const step = takeStep(changesIn)
    void desks.compile()
    if (changesIn.size > 1) notices.show(label, { label: 'Undo', run: () => setUndone(step, true) })
  }

  return {
    buffer,
    view,
    requestedOffset,
    openFile: computed(() => buffer.value?.path),
    /** The open file's. */
    state: computed(() => buffer.value?.state),
    cursorLine: computed(() => {
      const state = buffer.value?.state
      return state?.doc.lineAt(state.selection.main.head).number ?? 1
    }),
    textOf,
    /** The book's own pages and example characters, as they are now. */
    ownTexts: (): SourceFile[] => desks.desk?.ownTexts() ?? [],
    open,
    openAt,
    applyChanges,
    /** Settles when the book store shows the text as it is now. */
    compile: desks.compile,
    undo: (): void => buffer.value && travel(buffer.value, 'undo'),
    redo: (): void => buffer.value && travel(buffer.value, 'redo'),
  }
})
