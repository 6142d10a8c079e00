<script setup lang="ts">
import type { BookRequest } from '@core/host/contract'
import { chaptersOf } from '@core/publish/book/chapters'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { useBookLookup } from '../../book/book-lookup'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { useBookOptions } from '../../print/book-options'
import PdfNotes from '../../print/PdfNotes.vue'
import PdfPreview from '../../print/PdfPreview.vue'
import { useRenderedPdf } from '../../print/rendered-pdf'
import { useWriteStore } from '../write-store'

const books = useBookStore()
const lookup = useBookLookup()
const options = useBookOptions()
const write = useWriteStore()

const sectionId = computed(() => {
  const here = lookup.sectionAt({ file: write.openFile ?? '', line: write.cursorLine })
  return (here ?? books.readable?.book.sections[0])?.id
})

const chapters = computed(() => (books.readable ? chaptersOf(books.readable.book) : []))
const chapter = computed(() =>
  chapters.value.findIndex(({ parts }) =>
    parts.some(({ section }) => section.id === sectionId.value),
  ),
)

const request = computed((): BookRequest | undefined => {
  const { location, edits, book } = books
  const { paper, withRules } = options
  const withGm = !books.asPlayer
  if (!location || !book || chapter.value < 0) return undefined
  return { bookLocation: location, edits, paper, withRules, withGm, chapter: chapter.value }
})

const rendering = useRenderedPdf(request, host.typesetBook)
const { shown, busy } = rendering

const pageOfCursor = computedAsync(
  async () => {
    const [document, id] = [shown.value?.document, sectionId.value]
    const destination = id && (await document?.getDestination(id))
    return destination && document ? (await document.getPageIndex(destination[0])) + 1 : undefined
  },
  undefined,
  { onError: () => undefined },
)
</script>

<template>
  <section class="pages-preview flex-column" aria-label="Pages of the chapter" :aria-busy="busy">
    <PdfNotes :rendering />
    <PdfPreview :pages="shown?.pages ?? []" zoom="width" :turned-to="pageOfCursor" />
    <p class="caption truncated faint-note">
      <template v-if="shown"
        >Pages count from this chapter’s start. Print has the whole book.</template
      >
      <template v-else-if="busy">Laying out the pages…</template>
      <template v-else-if="!request">The book has no text yet.</template>
    </p>
  </section>
</template>

<style scoped>
.pages-preview {
  min-width: 0;
  min-height: 0;
}

.caption {
  flex: none;
  padding: var(--space-1) var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
