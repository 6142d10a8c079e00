<script setup lang="ts">
import { BookA, Hash, Table2, TextAlignStart } from '@lucide/vue'
import MarkedText from './marked-text'
import type { Hit } from './shelf-worker'

const icons = {
  heading: Hash,
  term: BookA,
  keyword: BookA,
  table: Table2,
  row: Table2,
  text: TextAlignStart,
}

defineProps<{ hit: Hit; withBook: boolean }>()
</script>

<template>
  <li class="hit" dir="auto" role="option">
    <component :is="icons[hit.kind]" aria-hidden="true" />
    <p class="truncated">
      <strong><MarkedText :text="hit.title" :spans="hit.titleHighlights" /></strong>
      <em v-if="hit.alias"> also “{{ hit.alias }}”</em>
      <small class="faint-note">{{
        [...(withBook ? [hit.bookTitle] : []), ...hit.breadcrumb].join(' › ')
      }}</small>
    </p>
    <p class="snippet soft-note">
      <MarkedText :text="hit.snippet.text" :spans="hit.snippet.highlights" />
    </p>
  </li>
</template>

<style scoped>
.hit {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-md);
  cursor: pointer;
  content-visibility: auto;
  contain-intrinsic-height: auto 3.75rem;
}

.hit[aria-selected='true'] {
  background: var(--accent-soft);
}

.lucide {
  margin-top: 3px;
  color: var(--ink-faint);
}

strong {
  font: 620 1rem / 1.35 var(--font-text);
}

small {
  margin-left: var(--space-2);
}

.snippet {
  grid-column: 2;
  max-height: 2lh;
  overflow: hidden;
}

.hit :deep(mark) {
  border-radius: 2px;
  background: var(--found);
  color: var(--ink);
}
</style>
