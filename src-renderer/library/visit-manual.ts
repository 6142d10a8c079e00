import { watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'

/** Shows the manual in Read, until the user goes back to her book or opens another. */
export async function visitManual(): Promise<void> {
  const books = useBookStore()
  const navigation = useNavigationStore()
  const { manual } = await host.library()
  const [own, ownTitle, from] = [books.location, books.book?.info.title, navigation.workspace]
  if (!(await books.open(manual))) return
  navigation.show('read')
  if (own === manual || navigation.visit) return

  const stop = watch(() => books.location, forget, { flush: 'sync' })

  function forget(): void {
    stop()
    navigation.visit = undefined
  }

  async function end(): Promise<void> {
    // A book that has gone meanwhile must not keep her in Read.
    if (own === undefined || !(await books.open(own))) forget()
  }

  navigation.visit = { ownTitle, from, end }
}
