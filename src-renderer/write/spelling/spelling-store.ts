import type { Book } from '@core/book/model'
import { bookWords, isAmong, wordKey } from '@core/writing/edits/book-words'
import { escapePattern, nearestName } from '@core/common/names'
import { useLocalStorage, watchDebounced } from '@vueuse/core'
import { wrap, type Remote } from 'comlink'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import type { Dictionaries, Spelling } from './dictionary-worker'

/** At least one word in ten of any English prose is one of these. They are rare in other languages. */
const ENGLISH = new Set(
  'the and of to that with you your this they it for are be or can from'.split(' '),
)
const LEAST_ENGLISH_SHARE = 0.08
/** Fewer words than this do not tell their language. */
const FEWEST_TO_JUDGE = 30
const SAMPLE_LENGTH = 40_000
const NAMES_PAUSE_MS = 1000

/** Which words are misspelt. The dictionaries are English, so other languages are left alone. */
export const useSpellingStore = defineStore('spelling', () => {
  const books = useBookStore()
  let remote: Remote<Dictionaries> | undefined

  const enabled = useLocalStorage('spelling-on', true)
  const personalWords = useLocalStorage<string[]>('personal-words', [])
  const personal = computed(() => new Set(personalWords.value.map(wordKey)))
  /** The misspelt word whose menu is open. */
  const offer = shallowRef<{ from: number; to: number; word: string; suggestions: string[] }>()

  const names = shallowRef<ReturnType<typeof bookWords>>()
  const looksEnglish = ref(true)
  /** Whether a dictionary has each word that was asked about. */
  let inDictionary = new Map<string, boolean>()
  /** Whether each word of a heading is used elsewhere too. */
  let recurs = new Map<string, boolean>()
  /** Changes when a dictionary has answered. */
  const answers = ref(0)

  const language = computed(() => books.book?.info.language?.toLowerCase())
  const isEnglish = computed(() =>
    language.value ? /^en\b/.test(language.value) : looksEnglish.value,
  )
  const spellings = computed((): Spelling[] => {
    if (language.value === 'en-us') return ['american']
    return /^en-(?:gb|ie|au|nz|za|in)$/.test(language.value ?? '')
      ? ['british']
      : ['american', 'british']
  })

  function learn(book: Book | undefined): void {
    names.value = book && bookWords(book)
    recurs = new Map()
    const files = books.source?.files.slice(0, 50) ?? []
    const sample = files.map(({ text }) => text.slice(0, SAMPLE_LENGTH / files.length)).join('\n')
    const words = sample.toLowerCase().match(/\p{L}+/gu) ?? []
    const share = words.filter((word) => ENGLISH.has(word)).length / words.length
    looksEnglish.value = words.length < FEWEST_TO_JUDGE || share >= LEAST_ENGLISH_SHARE
  }

  watch(
    () => books.location,
    () => learn(books.book),
    { immediate: true },
  )
  watchDebounced(() => books.book, learn, { debounce: NAMES_PAUSE_MS })
  watch(spellings, () => (inDictionary = new Map()), { flush: 'sync' })

  function dictionaries(): Remote<Dictionaries> {
    return (remote ??= wrap<Dictionaries>(
      new Worker(new URL('./dictionary-worker.ts', import.meta.url), { type: 'module' }),
    ))
  }

  /** A slip in a heading is made once, while a name is used again. */
  function isRecurring(word: string): boolean {
    const count = (): boolean => {
      const pattern = new RegExp(escapePattern(word.replace(/['’]?s$/, '')), 'gi')
      let uses = 0
      for (const { text } of books.source?.files ?? []) {
        while (pattern.test(text)) if (++uses > 1) return true
      }
      return false
    }
    if (!recurs.has(word)) recurs.set(word, count())
    return recurs.get(word) ?? false
  }

  function isOwnWord(word: string): boolean {
    if (!names.value || isAmong(personal.value, word) || isAmong(names.value.defined, word))
      return true
    return isAmong(names.value.inHeadings, word) && isRecurring(word)
  }

  /** Answers at once. A word not seen before counts as right until `answers` changes. */
  function misspelt(words: string[]): Set<string> {
    const unasked = [...new Set(words.filter((word) => !inDictionary.has(word)))]
    if (unasked.length > 0) void ask(unasked, inDictionary)
    return new Set(words.filter((word) => inDictionary.get(word) === false && !isOwnWord(word)))
  }

  async function ask(words: string[], verdicts: Map<string, boolean>): Promise<void> {
    for (const word of words) verdicts.set(word, true)
    const unknown = await dictionaries().unknown(spellings.value, words)
    for (const word of unknown) verdicts.set(word, false)
    if (unknown.length > 0) answers.value += 1
  }

  async function offerFor(word: string, from: number): Promise<void> {
    const own = nearestName(word, names.value?.defined ?? [])
    const found = await dictionaries().suggest(spellings.value, word)
    const cased = own && /^\p{Lu}/u.test(word) ? own.charAt(0).toUpperCase() + own.slice(1) : own
    const suggestions = [...new Set(cased ? found.toSpliced(2, 0, cased) : found)]
    offer.value = { from, to: from + word.length, word, suggestions }
  }

  return {
    enabled,
    isEnglish,
    isActive: computed(() => enabled.value && isEnglish.value),
    personalWords,
    offer,
    /** Changes whenever a verdict may have. */
    verdicts: computed(() => [answers.value, names.value, personal.value, spellings.value]),
    misspelt,
    offerFor,
  }
})
