import { impactOn, type Impact } from '@core/writing/assist/impact'
import { retypedRows, type LostName } from '@core/checks/lost-names'
import type { Character } from '@core/engine/character'
import type { Rules } from '@core/rules/model'
import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { useNoticeStore } from '../../shell/notice-store'
import { readableCharacter } from '../readable-character'

const PAUSE_MS = 400

/** What the edits since a baseline do to the book's examples and to the user's saved characters. */
export const useImpactStore = defineStore('impact', () => {
  const books = useBookStore()
  const notices = useNoticeStore()
  const baseline = shallowRef<Rules>()
  const affected = shallowRef<(Impact & { name: string })[]>([])
  /** Players may hold these rows in characters that this computer has never seen. */
  const retyped = shallowRef<LostName[]>([])
  const checkedCount = shallowRef(0)
  /** Set while the panel that shows it is there. */
  const isWanted = shallowRef(false)

  async function charactersOf({ book }: Rules): Promise<{ name: string; character: Character }[]> {
    const { ownCharacters, recentCharacters } = await host.library()
    const paths = [...ownCharacters, ...recentCharacters]
      .filter(({ bookId }) => bookId === book.info.id)
      .map(({ path }) => path)
    const saved = await Promise.all([...new Set(paths)].map((path) => host.readCharacter(path)))
    const files = [
      ...(books.source?.characters ?? []),
      ...saved.map(({ fileName, text }) => ({ path: fileName, text })),
    ]
    return [...new Map(files.map((file) => [file.text, file])).values()].flatMap((file) => {
      const character = readableCharacter(file)
      return character ? { name: character.name || file.path, character } : []
    })
  }

  async function compare(before: Rules, after: Rules): Promise<void> {
    const isOutdated = (): boolean => books.rules !== after || baseline.value !== before
    await promiseTimeout(PAUSE_MS)
    if (isOutdated()) return
    const characters = await charactersOf(after)
    const found = []
    for (const { name, character } of before === after ? [] : characters) {
      // One at a time, so that typing goes on however many there are.
      await promiseTimeout(0)
      if (isOutdated()) return
      const impact = impactOn(character, before, after)
      if (impact) found.push({ ...impact, name })
    }
    affected.value = found
    retyped.value = before === after ? [] : retypedRows(before, after)
    checkedCount.value = characters.length
  }

  function compareFromHere(): void {
    baseline.value = books.rules
    affected.value = []
    retyped.value = []
  }

  watch(() => books.location, compareFromHere, { immediate: true })
  watch([baseline, () => books.rules, isWanted], ([before, after]) => {
    if (isWanted.value && before && after?.buildsCharacters)
      compare(before, after).catch(notices.showError)
  })

  return { baseline, retyped, affected, checkedCount, isWanted, compareFromHere }
})
