import type { Section, SourceFile } from '@core/book/model'
import { plainLines } from '@core/book/plain-lines'
import { changedStretch, placeDrafts, type EditedSections } from '@core/writing/edits/passage-draft'
import { basePath } from '@core/book/layers'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { BackgroundCompiler } from '../../book/background-compiler'
import { useBookStore } from '../../book/book-store'
import { useNoticeStore } from '../../shell/notice-store'
import { partsOf, type Part } from '../../read/parts'
import { useWriteStore } from '../write-store'

export interface PreviewContent {
  file?: string
  parts: Part[]
  /** The parts from this index on stand `shift` lines lower than they say. */
  shiftFrom: number
  shift: number
}

const partsBySection = new WeakMap<Section, Part[]>()

/**
 * The open file as the preview shows it. The sections under the writer's hands are compiled alone,
 * in a worker that never waits for the whole book, and stand in until that has caught up.
 */
export const usePreviewStore = defineStore('preview', () => {
  const books = useBookStore()
  const write = useWriteStore()
  const notices = useNoticeStore()
  const compiler = new BackgroundCompiler()

  const shown = shallowRef<PreviewContent>({ parts: [], shiftFrom: 0, shift: 0 })
  const doc = computed(() => write.state?.doc)

  const compiled = computed(() => {
    const { book, source } = books
    const own = source?.files.find(({ path }) => path === write.openFile)
    // House rules are scattered through their base, so their own pages are always compiled alone.
    const isScattered = own !== undefined && book?.layers !== undefined
    const sections = book?.sections.filter(({ file }) => file === write.openFile) ?? []
    if (isScattered) return { sections: [], lines: [] }
    return { sections, lines: plainLines((own ?? baseFile())?.text ?? '').split('\n') }
  })

  function baseFile(): SourceFile | undefined {
    return books.source?.bases
      ?.flatMap(({ id, files }) =>
        files.filter(({ path }) => basePath(id, path) === write.openFile),
      )
      .at(0)
  }

  async function draft(
    file: string,
    stretch: EditedSections,
    replaced: Section[],
  ): Promise<Section[]> {
    const { sections } = await compiler.compile({
      name: replaced[0]?.title ?? file,
      files: [{ path: file, text: stretch.text }],
      characters: [],
      images: books.source?.images,
      diagnostics: [],
    })
    return placeDrafts(sections, stretch, replaced)
  }

  async function current(): Promise<PreviewContent> {
    const file = write.openFile
    if (books.asPlayer) {
      const open = books.readable?.book.sections.filter((section) => section.file === file)
      return { file, parts: partsIn(open ?? []), shiftFrom: 0, shift: 0 }
    }
    const { sections, lines } = compiled.value
    const typed = doc.value?.toJSON()
    const stretch = typed && changedStretch(sections, lines, typed)
    // The editor's own strings are compared with its next lines at a glance, not letter by letter.
    if (typed && !stretch) compiled.value.lines = typed
    if (!stretch || !file) return { file, parts: partsIn(sections), shiftFrom: 0, shift: 0 }
    const drafts = await draft(file, stretch, sections.slice(stretch.from, stretch.to))
    const upper = partsIn([...sections.slice(0, stretch.from), ...drafts])
    const parts = upper.concat(partsIn(sections.slice(stretch.to)))
    return { file, parts, shiftFrom: upper.length, shift: stretch.shift }
  }

  let [busy, outdated] = [false, false]

  /** Whatever changes during one refresh makes one more. */
  async function refresh(): Promise<void> {
    outdated = true
    if (busy) return
    busy = true
    while (outdated) {
      outdated = false
      await current().then((next) => (shown.value = next), notices.showError)
    }
    busy = false
  }

  watch([compiled, doc, () => books.readable], refresh, { immediate: true })

  return { shown }
})

function partsIn(sections: Section[]): Part[] {
  return sections.flatMap((section) => {
    const parts = partsBySection.get(section) ?? partsOf(section)
    partsBySection.set(section, parts)
    return parts
  })
}
