import type { Decision, Decisions, ImportDraft } from '@core/writing/import/model'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useBookStore } from '../book/book-store'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'

/** The document that is under review, and whether "Use the rules of…" is being asked. */
export const useImportStore = defineStore('import', () => {
  const books = useBookStore()
  const navigation = useNavigationStore()
  const notices = useNoticeStore()

  const draft = shallowRef<ImportDraft>()
  const title = ref('')
  const decisions = shallowRef<Decisions>({})
  const busy = ref(false)
  const borrowing = ref(false)

  async function whileBusy(work: () => Promise<void>): Promise<void> {
    busy.value = true
    await work().catch(notices.showError)
    busy.value = false
  }

  /** A review that was left for another workspace is taken up again. */
  async function start(): Promise<void> {
    if (draft.value && navigation.workspace !== 'import') return navigation.show('import')
    const picked = await host.pickDocument()
    if (picked === undefined) return
    const from = navigation.workspace
    navigation.show('import')
    await whileBusy(async () => {
      draft.value = await host.readDocument(picked)
      title.value = draft.value.title
      decisions.value = {}
    })
    if (!draft.value) navigation.show(from)
  }

  function decide(indexes: number[], change: Decision): void {
    const changed = indexes.map((index) => [index, { ...decisions.value[index], ...change }])
    decisions.value = { ...decisions.value, ...Object.fromEntries(changed) }
  }

  function cancel(): void {
    draft.value = undefined
    navigation.show('library')
  }

  function createBook(): Promise<void> {
    return whileBusy(async () => {
      const location = await host.importDocument(title.value, decisions.value)
      if (!(await books.open(location))) return
      navigation.show('read')
      draft.value = undefined
      notices.show('Your book is ready. Another book’s rules can give it a character builder.', {
        label: 'Use the rules of…',
        run: askToBorrow,
      })
    })
  }

  function askToBorrow(): void {
    if (books.book) borrowing.value = true
    else notices.show('Open one of your books, then try again.')
  }

  return {
    draft,
    title,
    decisions,
    busy,
    borrowing,
    start,
    decide,
    cancel,
    createBook,
    askToBorrow,
  }
})
