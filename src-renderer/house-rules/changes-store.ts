import { groupBy } from '@core/common/group-by'
import { type Change, baseOf } from '@core/book/layers'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useBookLookup } from '../book/book-lookup'

/** What the open house rules do to their base, as a reader needs it. */
export const useChangesStore = defineStore('changes', () => {
  const lookup = useBookLookup()

  /** An added section stands for all that is new in it, and the front page changes nothing. */
  const all = computed(() => {
    const sections = lookup.readable?.book.sections ?? []
    const added = new Set(
      sections.filter(({ change }) => change?.kind === 'added').map(({ id }) => id),
    )
    return (lookup.readable?.changes ?? []).filter(({ subject, kind, sectionId }) =>
      subject === 'section'
        ? sectionId !== sections[0]?.id
        : kind !== 'added' || !added.has(sectionId) || sectionId === sections[0]?.id,
    )
  })
  const bySection = computed(() => groupBy(all.value, ({ sectionId }) => sectionId))

  function authorOf({ file }: Change): string | undefined {
    const book = lookup.readable?.book
    return (baseOf(book?.layers?.bases, file) ?? book?.info)?.title
  }

  return { all, bySection, authorOf }
})
