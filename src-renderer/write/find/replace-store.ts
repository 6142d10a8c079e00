import { plainLines } from '@core/book/plain-lines'
import { findText, patternOf, type TextMatch } from '@core/writing/edits/find-text'
import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import { useBookStore } from '../../book/book-store'
import { counted } from '../../design/counted'
import { useChapterStore } from '../chapters/chapter-store'
import { useLayoutStore } from '../layout-store'
import { useWriteStore } from '../write-store'

/** More are replaced, but not listed. */
export const MOST_LISTED = 5000

/** Find and replace in the book's own chapters. */
export const useReplaceStore = defineStore('replace', () => {
  const books = useBookStore()
  const chapters = useChapterStore()
  const layout = useLayoutStore()
  const write = useWriteStore()

  const query = reactive({ text: '', matchCase: false, wholeWords: false })
  const replacement = ref('')
  /** Counts the times that the box was asked for, so that it can take the focus each time. */
  const summons = ref(0)

  const pattern = computed(() => (layout.side === 'find' ? patternOf(query) : undefined))

  /** These follow the compiled text, so that no key in the editor waits for a search. */
  const matches = computed(() => {
    const texts = new Map(books.source?.files.map(({ path, text }) => [path, text]))
    return search((path) => plainLines(texts.get(path) ?? ''), MOST_LISTED)
  })

  function search(textOf: (path: string) => string | undefined, limit: number): TextMatch[] {
    if (!pattern.value) return []
    const files = chapters.order.map((path) => ({ path, text: textOf(path) ?? '' }))
    const found: TextMatch[] = []
    for (const match of findText(files, pattern.value)) if (found.push(match) >= limit) break
    return found
  }

  function summon(): void {
    const { from = 0, to = 0 } = write.state?.selection.main ?? {}
    const selected = write.view?.hasFocus ? (write.state?.sliceDoc(from, to) ?? '') : ''
    if (selected !== '' && !selected.includes('\n')) query.text = selected
    layout.side = 'find'
    summons.value += 1
  }

  function show(match: TextMatch, quietly = true): void {
    write.openAt(match, { length: match.to - match.from, quietly })
  }

  const selected = computed(() => {
    const { from, to } = write.state?.selection.main ?? {}
    return matches.value.find(
      (one) => one.from === from && one.to === to && one.file === write.openFile,
    )
  })

  /** Goes from the cursor to the nearest match, round the book. */
  function step(by: 1 | -1): void {
    const rankOf = (file = ''): number => chapters.order.indexOf(file)
    const [here, { from = 0, empty = true } = {}] = [
      rankOf(write.openFile),
      write.state?.selection.main,
    ]
    const ahead = (match: TextMatch): number =>
      (match.file === write.openFile
        ? match.from - from + (empty ? 0.5 : 0)
        : rankOf(match.file) - here) * by
    const inOrder = by > 0 ? matches.value : matches.value.toReversed()
    const next = inOrder.find((match) => ahead(match) > 0) ?? inOrder[0]
    if (next) show(next)
  }

  function replace(found: TextMatch[]): void {
    const changes = found.map(({ file, from, to }) => ({
      file,
      from,
      to,
      insert: replacement.value,
    }))
    write.applyChanges(changes, `Replaced “${query.text}” in ${counted(found.length, 'place')}.`)
  }

  /** Replaces the match that is selected, if one is, and goes to the next. */
  async function replaceOne(): Promise<void> {
    await write.compile()
    if (selected.value) {
      const anchor = selected.value.from + replacement.value.length
      replace([selected.value])
      write.view?.dispatch({ selection: { anchor } })
      await write.compile()
    }
    step(1)
  }

  const replaceAll = (): void => replace(search(write.textOf, Infinity))

  return {
    query,
    replacement,
    summons,
    pattern,
    matches,
    selected,
    summon,
    show,
    step,
    replaceOne,
    replaceAll,
  }
})
