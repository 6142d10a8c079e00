<script setup lang="ts">
import type { IndexEntry } from '@core/reference/model'
import { computed, ref, useTemplateRef } from 'vue'
import { inBlocks } from '../../design/in-blocks'
import LongList from '../../design/LongList.vue'
import { useAnswer } from '../../book/use-answer'
import { filterItems } from './filter-items'
import IndexLine from './IndexLine.vue'
import ListPage from './ListPage.vue'

const BLOCK = 60
const ENTRY_HEIGHT = 12

const index = useAnswer((reference) => reference.index())
const filter = ref('')
const list = useTemplateRef('list')

const groups = computed(() =>
  index.value
    ?.map(({ letter, entries }) => ({
      letter,
      entries: filterItems(entries, filter.value, namesIn),
    }))
    .filter(({ entries }) => entries.length > 0),
)
const blocks = computed(() =>
  (groups.value ?? []).flatMap(({ letter, entries }) =>
    inBlocks(entries, BLOCK).map((block, at) => ({ entries: block, letter, isFirst: at === 0 })),
  ),
)

function namesIn({ name, subentries }: IndexEntry): string {
  return [name, ...subentries.map(namesIn)].join(' ')
}

async function showLetter(letter: string): Promise<void> {
  const first = blocks.value.findIndex((block) => block.letter === letter)
  await list.value?.goTo(first, (block) => {
    block.scrollIntoView()
    block.querySelector('h2')?.focus()
  })
}
</script>

<template>
  <ListPage v-model:filter="filter" title="Index" :count="groups?.length">
    <template #tools>
      <div class="letters" role="group" aria-label="Letters">
        <button
          v-for="{ letter } in groups"
          :key="letter"
          type="button"
          @click="showLetter(letter)"
        >
          {{ letter }}
        </button>
      </div>
    </template>
    <template #empty
      >The index is made from headings, defined terms and the rows of tables.</template
    >
    <LongList
      ref="list"
      v-slot="{ row }"
      :rows="blocks"
      :height="({ entries }) => entries.length * ENTRY_HEIGHT"
    >
      <div>
        <h2 v-if="row.isFirst" tabindex="-1">{{ row.letter }}</h2>
        <ul class="block">
          <IndexLine v-for="(entry, line) in row.entries" :key="line" :entry />
        </ul>
      </div>
    </LongList>
  </ListPage>
</template>

<style scoped>
.letters {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: center;
  max-height: 4.5rem;
  overflow: auto;
}

.letters button {
  min-width: 1.5rem;
  border-radius: var(--radius-sm);
  outline-offset: -2px;
  color: var(--accent);
  font-weight: 600;
  line-height: 1.5rem;
  text-align: center;
}

.letters button:hover {
  background: var(--accent-soft);
}

h2 {
  padding: var(--space-3) 0 var(--space-2);
  outline: none;
  color: var(--accent);
  font-size: 1.6em;
}

.block {
  columns: 19em;
  column-gap: var(--space-6);
  padding-bottom: var(--space-3);
}

.block:first-child {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
