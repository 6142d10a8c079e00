import type { BookReference } from '@core/publish/edition/book-reference'
import type { Remote } from 'comlink'
import { shallowRef, watchEffect, type Ref } from 'vue'
import { useBookStore } from './book-store'

/**
 * The worker's answer about the open book. It is asked again when the book changes, or anything
 * that `ask` reads; until the new answer comes, the old one stands.
 */
export function useAnswer<Answer>(
  ask: (reference: Remote<BookReference>) => Promise<Answer> | undefined,
): Readonly<Ref<Answer | undefined>> {
  const books = useBookStore()
  const answer = shallowRef<Answer>()
  watchEffect(async (onStale) => {
    let stale = false
    onStale(() => (stale = true))
    const given = await (books.book && books.readable && ask(books.reference()))
    if (!stale) answer.value = given
  })
  return answer
}
