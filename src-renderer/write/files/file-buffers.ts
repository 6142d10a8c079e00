import type { BookSource, SourceFile } from '@core/book/model'
import { plainLines } from '@core/book/plain-lines'
import type { Revision } from '@core/writing/edits/model'
import { basePath } from '@core/book/layers'
import { shallowReactive, shallowRef } from 'vue'
import { host } from '../../shell/host'
import { messageOf } from '../../shell/notice-store'
import { createEditorState } from '../editor-state'
import { TextBuffer } from './text-buffer'

interface StoredFile {
  text: string
  isBase: boolean
}

/** The files of one book, each of which gets a buffer when it is first opened or changed. */
export class FileBuffers {
  readonly buffers = shallowReactive(new Map<string, TextBuffer>())
  /** The file that the writer last turned to. */
  readonly shownPath = shallowRef<string>()
  private readonly stored = shallowRef(new Map<string, StoredFile>())

  constructor(
    readonly location: string,
    private readonly onEdit: () => void,
  ) {}

  /** The book's own pages and example characters, then the pages of its bases. */
  get paths(): string[] {
    return [...new Set([...this.stored.value.keys(), ...this.buffers.keys()])]
  }

  get unsaved(): TextBuffer[] {
    return [...this.buffers.values()].filter((buffer) => buffer.isUnsaved || buffer.trouble.value)
  }

  /** The texts that differ from the files as they were last read. */
  get edits(): SourceFile[] {
    return [...this.buffers.values()]
      .filter(({ path, text }) => text !== this.storedText(path))
      .map(({ path, text }) => ({ path, text }))
  }

  has(path: string): boolean {
    return this.buffers.has(path) || this.stored.value.has(path)
  }

  isReadOnly(path: string): boolean {
    return this.stored.value.get(path)?.isBase ?? false
  }

  textOf(path: string): string | undefined {
    return this.buffers.get(path)?.text ?? this.storedText(path)
  }

  /** The book's own pages and example characters, as they are now. */
  ownTexts(): SourceFile[] {
    const own = this.paths.filter((path) => !this.isReadOnly(path))
    return own.map((path) => ({ path, text: this.textOf(path) ?? '' }))
  }

  /** A path that the book lacks starts a new file. */
  bufferOf(path: string): TextBuffer {
    const base = this.buffers.has(path) ? undefined : this.storedText(path)
    return this.buffers.get(path) ?? this.adopt({ path, text: base ?? '', base })
  }

  adopt({ path, text, base }: Revision): TextBuffer {
    const state = createEditorState(path, text, this.isReadOnly(path))
    const buffer = new TextBuffer(path, state, base, this.onEdit)
    this.buffers.set(path, buffer)
    return buffer
  }

  /** Takes in the files as just read. Unsaved work is left for the next save to compare. */
  follow({ files, characters, bases = [] }: BookSource): void {
    const stored = new Map<string, StoredFile>()
    const add = (path: string, text: string, isBase: boolean): void =>
      void stored.set(path, { text, isBase })
    for (const { path, text } of [...files, ...characters]) add(path, text, false)
    for (const base of bases) {
      for (const { path, text } of [...base.files, ...base.characters]) {
        add(basePath(base.id, path), text, true)
      }
    }
    this.stored.value = stored
    for (const buffer of [...this.buffers.values()].filter(({ isUnsaved }) => !isUnsaved)) {
      const text = this.storedText(buffer.path)
      if (text === undefined) this.buffers.delete(buffer.path)
      else if (text !== buffer.base) buffer.follow(text)
    }
  }

  /** Never throws: a file that is not saved has its trouble set. */
  async save(): Promise<void> {
    for (const buffer of this.unsaved) {
      await buffer
        .save((revision) => host.saveBookFile(this.location, revision))
        .catch((error: unknown) => (buffer.trouble.value = { fault: messageOf(error) }))
    }
  }

  private storedText(path: string): string | undefined {
    const file = this.stored.value.get(path)
    return file && plainLines(file.text)
  }
}
