<script setup lang="ts">
import { ListFilter, Search } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import SegmentedChoice from '../../design/SegmentedChoice.vue'
import { useNavigationStore } from '../../shell/navigation-store'
import { useCompendiumStore } from '../compendium/compendium-store'
import { useReadingStore } from '../reading-store'
import { useSearchStore, type SearchScope } from './search-store'
import SearchHit from './SearchHit.vue'

const scopes: { value: SearchScope; label: string }[] = [
  { value: 'book', label: 'This book' },
  { value: 'all', label: 'All books' },
]

const search = useSearchStore()
const dialog = useTemplateRef('dialog')
const input = useTemplateRef('input')
const list = useTemplateRef('list')
const cursor = ref(0)

/** The open book's collection whose entries met the query's condition. */
const among = computed(() =>
  search.picking ? undefined : search.hits.find((hit) => hit.among && !hit.location)?.among,
)

function showAll(): void {
  useCompendiumStore().open(among.value?.key, search.query)
  search.open = false
  useNavigationStore().show('read')
  useReadingStore().showView('compendium')
}

function move(by: number): void {
  cursor.value = (cursor.value + by + search.hits.length) % search.hits.length || 0
  list.value?.children[cursor.value]?.scrollIntoView({ block: 'nearest' })
}

/** Enter may outrun the results, and must not take those of fewer letters. */
async function chooseCurrent({ isComposing }: KeyboardEvent): Promise<void> {
  if (isComposing) return
  await until(() => search.pending && search.open).toBe(false)
  const hit = search.hits[cursor.value]
  if (hit && search.open) await search.choose(hit)
}

watch(
  () => [search.query, search.scope],
  () => {
    cursor.value = 0
    list.value?.scrollTo(0, 0)
  },
)
onMounted(() => {
  dialog.value?.showModal()
  input.value?.select()
})
// Closing it, rather than only removing it, gives the focus back.
watch(
  () => search.open,
  () => dialog.value?.close(),
  { flush: 'sync' },
)
</script>

<!-- A dialog under it must not take its Escape or its clicks for its own. -->
<template>
  <dialog
    ref="dialog"
    class="floating"
    aria-label="Search"
    closedby="any"
    @cancel="search.open = false"
    @keydown.esc.stop
    @pointerdown.stop
  >
    <header class="flex-row">
      <Search aria-hidden="true" />
      <input
        ref="input"
        v-model="search.query"
        role="combobox"
        aria-label="Search"
        aria-controls="search-hits"
        :aria-expanded="search.hits.length > 0"
        :aria-activedescendant="search.hits.length > 0 ? `search-hit-${cursor}` : undefined"
        :placeholder="search.picking ? 'What should this pin show?' : 'A rule, a term or a phrase'"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="chooseCurrent"
      />
      <SegmentedChoice
        v-if="!search.picking"
        v-model="search.scope"
        label="Search in"
        :options="scopes"
        @pointerup="input?.focus()"
      />
    </header>
    <ul
      v-show="search.hits.length > 0"
      id="search-hits"
      ref="list"
      class="hits"
      role="listbox"
      aria-label="Results"
      tabindex="-1"
      :aria-busy="search.pending"
    >
      <SearchHit
        v-for="(hit, index) in search.hits"
        :id="`search-hit-${index}`"
        :key="index"
        :hit
        :with-book="search.scope === 'all'"
        :aria-selected="index === cursor"
        @pointermove="cursor = index"
        @click="search.choose(hit)"
      />
    </ul>
    <BaseButton v-if="among" class="show-all" :icon="ListFilter" @click="showAll">
      Show all {{ among.count }} in {{ among.name }}
    </BaseButton>
    <footer class="faint-note" role="status">
      <template v-if="search.scope === 'all' && search.reading">
        Still reading {{ search.reading }}…
      </template>
      <template v-else-if="search.hits.length > 0"
        >↑ ↓ to choose · Enter to go · Esc to close</template
      >
      <template v-else-if="!search.query.trim()"
        >A few letters are enough. Typos are forgiven.</template
      >
      <template v-else-if="search.pending">Searching…</template>
      <template v-else>Nothing matches “{{ search.query }}”. Try fewer or other words.</template>
    </footer>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  width: min(44rem, 92vw);
  max-height: 78vh;
  margin-top: 10vh;
  padding: 0;
  color: var(--ink);
  pointer-events: auto;
}

.base-button.show-all {
  flex: none;
  margin: var(--space-2);
}

dialog::backdrop {
  background: var(--scrim);
}

header {
  gap: var(--space-1);
  padding: var(--space-3) var(--space-3) var(--space-3) 1.25rem;
}

header > input {
  flex: 1;
  border: 0;
  outline: none;
  font-size: var(--text-lg);
}

.hits {
  padding: var(--space-2);
  overflow: auto;
  border-top: 1px solid var(--line);
}

footer {
  padding: var(--space-2) 1.25rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
