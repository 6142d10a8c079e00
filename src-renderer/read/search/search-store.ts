import { wrap, type Remote } from 'comlink'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { useNavigationStore } from '../../shell/navigation-store'
import { useNoticeStore } from '../../shell/notice-store'
import { useAnswer } from '../../book/use-answer'
import type { Hit, Shelf } from './shelf-worker'

export type SearchScope = 'book' | 'all'

const MOST_HITS = 30

export const useSearchStore = defineStore('search', () => {
  const books = useBookStore()
  const navigation = useNavigationStore()
  const notices = useNoticeStore()

  const open = ref(false)
  const query = ref('')
  const scope = ref<SearchScope>('book')
  /** Set while the search is for something to pick, not to go to. */
  const picking = shallowRef<(hit: Hit) => void>()
  /** The title of another book that is being made ready. */
  const reading = ref<string>()
  const others = shallowRef<string[]>([])
  const otherHits = shallowRef<Hit[]>([])
  let shelf: Remote<Shelf> | undefined

  const own = useAnswer((reference) => {
    const asked = query.value
    return open.value ? reference.search(asked).then((hits) => ({ asked, hits })) : undefined
  })
  const hits = computed((): Hit[] =>
    [...(own.value?.hits ?? []), ...(scope.value === 'all' ? otherHits.value : [])]
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_HITS),
  )
  /** Whether the hits are still those of an earlier query. */
  const pending = computed(
    () => Boolean(books.book ?? books.opening) && own.value?.asked !== query.value,
  )

  function start(within: SearchScope, pick?: (hit: Hit) => void): void {
    scope.value = (books.book ?? books.opening) ? within : 'all'
    picking.value = pick
    open.value = true
  }

  async function choose(hit: Hit): Promise<void> {
    open.value = false
    if (picking.value) return picking.value(hit)
    if (hit.location !== undefined && !(await books.open(hit.location))) return
    const line = hit.kind === 'heading' ? undefined : hit.line
    navigation.showPassage({ sectionId: hit.sectionId, line, words: hit.words })
  }

  async function readOtherBooks(isStale: () => boolean): Promise<void> {
    shelf ??= wrap(new Worker(new URL('./shelf-worker.ts', import.meta.url), { type: 'module' }))
    const { bundledBooks, recentBooks } = await host.library()
    const listed = [...bundledBooks, ...recentBooks].filter(
      ({ location }) => location !== books.location,
    )
    others.value = listed.map(({ location }) => location)
    for (const { location, title } of listed) {
      if (isStale()) return
      reading.value = title
      try {
        await shelf.add(location, await host.readOtherBook(location))
      } catch (error) {
        notices.showError(error)
      }
    }
    reading.value = undefined
  }

  watch(
    () => open.value && scope.value === 'all',
    async (wanted, _, onStale) => {
      let stale = false
      onStale(() => (stale = true))
      otherHits.value = []
      if (wanted) await readOtherBooks(() => stale)
    },
  )
  watch([query, others, reading], async () => {
    if (scope.value === 'all')
      otherHits.value = (await shelf?.search(others.value, query.value)) ?? []
  })

  return { open, query, scope, picking, reading, hits, pending, start, choose }
})
