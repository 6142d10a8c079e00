<script setup lang="ts">
import { useBookStore } from '../../book/book-store'
import BusyNote from '../../design/BusyNote.vue'
import FilterBox from '../../design/FilterBox.vue'

defineProps<{
  title: string
  /** How many entries pass the filter. Absent while they are being gathered. */
  count: number | undefined
}>()
const filter = defineModel<string>('filter', { required: true })
defineSlots<{
  default(): unknown
  tools?(): unknown
  /** What gives a book entries, for one that has none. */
  empty(): unknown
}>()
const books = useBookStore()
</script>

<template>
  <section class="list-page" :aria-label="title">
    <header class="spread-row">
      <h1>{{ title }}</h1>
      <slot name="tools" />
      <FilterBox v-model="filter" data-first-focus :label="`Filter the ${title.toLowerCase()}`" />
    </header>
    <BusyNote v-if="count === undefined">Gathering the entries…</BusyNote>
    <div v-else :key="filter" class="entries" :dir="books.readable?.book.info.direction">
      <slot v-if="count > 0" />
      <p v-else-if="filter" class="none soft-ink">Nothing has all of those words. Try fewer.</p>
      <p v-else class="none soft-ink"><slot name="empty" /></p>
    </div>
  </section>
</template>

<style scoped>
.list-page {
  --margin: max(var(--space-6), 50% - 34rem);
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

header {
  gap: var(--space-4);
  padding: var(--space-4) var(--margin) var(--space-3);
  border-bottom: 1px solid var(--line);
}

h1 {
  font-size: var(--text-2xl);
}

.entries {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  font-size: calc(var(--text-md) * var(--text-scale));
}

.entries > :deep(.long-list) {
  padding: 0 var(--margin) var(--space-7);
  overflow-y: scroll;
}

.none {
  padding: var(--space-5) var(--margin);
}
</style>
