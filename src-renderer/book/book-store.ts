import type { Book, BookSource, Section, SourceFile } from '@core/book/model'
import type { Character } from '@core/engine/character'
import { formatDiagnostic, type Diagnostic, type Position } from '@core/common/diagnostic'
import { sameData } from '@core/common/same-data'
import { withTexts } from '@core/book/with-texts'
import { createQueue } from '@core/common/queue'
import { compileRules, createRulesCompiler } from '@core/compile/compile-rules'
import type { Rules } from '@core/rules/model'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { bookImageUrl } from '@core/host/addresses'
import { host } from '../shell/host'
import { messageOf, useNoticeStore } from '../shell/notice-store'
import { savedPlace } from './saved-places'
import { BackgroundCompiler } from './background-compiler'
import type { Secrets } from './compile-worker'

interface LoadedBook {
  source: BookSource
  book: Book
  rules: Rules
}

/** The open book, which follows its files on disk and the text that is being edited. */
export const useBookStore = defineStore('book', () => {
  const notices = useNoticeStore()
  let started: BackgroundCompiler | undefined
  /** Starting the worker would hold up an excerpt, so it waits until it is needed. */
  const compiler = (): BackgroundCompiler => (started ??= new BackgroundCompiler())
  /** Reads and saves are queued, so that a text read before a save is never seen after it. */
  const withFiles = createQueue()
  const withCompiler = createQueue()

  /** The files as they were last read. */
  const stored = shallowRef<{ location: string; source: BookSource }>()
  /** The edited texts, which are compiled in place of their files'. */
  const edits = shallowRef<SourceFile[]>([])
  const loaded = shallowRef<LoadedBook>()
  /** A screenful of the first book to open, to read until all of it is compiled. */
  const excerpt = shallowRef<Rules>()
  /** The compiler's diagnostics at first, and all of them once the worker has checked the book. */
  const diagnostics = shallowRef<Diagnostic[]>([])
  /** The positions of the examples that pass. */
  const passing = shallowRef<Position[]>([])
  /** What the last check found that exports keep back, or are stopped by. */
  const secrets = shallowRef<Secrets>({ keptBack: 0, stops: [] })
  /** The players' edition, while the book is viewed as a player. */
  const playersRules = shallowRef<Rules>()
  /** The location of a book that is on its way. */
  const opening = ref<string>()
  /** Why the files on disk could not be loaded, while the last good book is still shown. */
  const reloadFault = ref<string>()

  const compileEditedRules = createRulesCompiler()
  let reloadWaiting = false

  /** Keeps the last check's diagnostics until the next check, in files whose lines have not moved. */
  function stillStanding({ sections }: Book): Diagnostic[] {
    if (!loaded.value || opening.value !== undefined) return []
    const { book, rules } = loaded.value
    const compiled = new Set([...book.diagnostics, ...rules.diagnostics].map(formatDiagnostic))
    const extentOf = ({ file, line, endLine }: Section): string => `${file}:${line}:${endLine}`
    const extents = new Set(sections.map(extentOf))
    const moved = book.sections.filter((section) => !extents.has(extentOf(section)))
    const movedFiles = new Set(moved.map(({ file }) => file))
    return diagnostics.value.filter(
      (found) => !movedFiles.has(found.file) && !compiled.has(formatDiagnostic(found)),
    )
  }

  function show(source: BookSource, book: Book): void {
    const rules = compileEditedRules(book)
    diagnostics.value = [...book.diagnostics, ...rules.diagnostics, ...stillStanding(book)]
    loaded.value = { source, book, rules }
    withCompiler(async () => {
      if (book !== loaded.value?.book) return
      const checked = await compiler().check()
      if (!checked) return
      diagnostics.value = checked.diagnostics
      passing.value = checked.passing
      secrets.value = checked.secrets
    }).catch(notices.showError)
  }

  async function readAs(audience: 'player' | 'writer'): Promise<void> {
    const book = await compiler().readAs(audience)
    playersRules.value = book && compileRules(book)
  }

  function viewAsPlayer(wanted: boolean): Promise<void> {
    return withCompiler(() => readAs(wanted ? 'player' : 'writer')).catch(notices.showError)
  }

  function recompile(): Promise<void> {
    return withCompiler(async () => {
      const source = stored.value && withTexts(stored.value.source, edits.value)
      if (!source || sameData(source, loaded.value?.source)) return
      show(source, await compiler().compile(source))
      if (playersRules.value) await readAs('player')
    })
  }

  async function showExcerpt(location: string): Promise<void> {
    const book = await host.readExcerpt(location, savedPlace(location))
    excerpt.value = book && compileRules(book)
    if (book) await painted()
  }

  async function load(location: string): Promise<void> {
    if (!loaded.value) await showExcerpt(location)
    const source = await host.readBook(location)
    await withCompiler(async () => {
      const book = await compiler().compile(source)
      if (playersRules.value) await readAs('writer')
      edits.value = []
      show(source, book)
      stored.value = { location, source }
      reloadFault.value = undefined
    })
  }

  /** Says whether that book is now open. A failure is shown as a notice, and never thrown. */
  function open(location: string): Promise<boolean> {
    return withFiles(async () => {
      if (location === stored.value?.location) return true
      opening.value = location
      try {
        await load(location)
        return true
      } catch (error) {
        excerpt.value = undefined
        notices.showError(error)
        return false
      } finally {
        opening.value = undefined
      }
    })
  }

  async function reread(): Promise<void> {
    reloadWaiting = false
    const location = stored.value?.location
    if (location !== undefined) stored.value = { location, source: await host.readBook(location) }
  }

  async function reload(): Promise<void> {
    try {
      reloadWaiting = true
      await withFiles(reread)
      await recompile()
      reloadFault.value = undefined
    } catch (error) {
      reloadFault.value = messageOf(error)
    }
  }

  /** Settles when the book shows these texts in place of its files'. */
  function showEdits(texts: SourceFile[]): Promise<void> {
    edits.value = texts
    return recompile().catch(notices.showError)
  }

  host.on('bookChanged', () => reloadWaiting || void reload())

  return {
    location: computed(() => stored.value?.location),
    /** What `book` was compiled from: the files, with the edits. */
    source: computed(() => loaded.value?.source),
    book: computed(() => loaded.value?.book),
    rules: computed(() => loaded.value?.rules),
    stored: computed(() => stored.value),
    edits: computed(() => edits.value),
    excerpt,
    /** What there is to read: the open book or its players' edition, or else its excerpt. */
    readable: computed(() => playersRules.value ?? loaded.value?.rules ?? excerpt.value),
    imageUrl: (path: string) => bookImageUrl(stored.value?.location ?? opening.value ?? '', path),
    reference: () => compiler().reference,
    diagnostics,
    passing,
    secrets,
    asPlayer: computed(() => playersRules.value !== undefined),
    viewAsPlayer,
    characterForPlayers: (character: Character) =>
      withCompiler(() => compiler().characterForPlayers(character)),
    opening,
    reloadFault,
    open,
    reload,
    showEdits,
    withFiles,
  }
})

/** A hidden window never paints, so the wait has a time limit. */
function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, 200)
  })
}
