<script setup lang="ts">
import type { IndexEntry } from '@core/reference/model'
import { computed, nextTick, ref } from 'vue'
import { inBlocks } from '../../design/in-blocks'
import LazyBlock from '../../design/LazyBlock.vue'
import { useAnswer } from '../../book/use-answer'
import { filterItems } from './filter-items'
import IndexLine from './IndexLine.vue'
import ListPage from './ListPage.vue'

const BLOCK = 60
const ENTRY_HEIGHT = 12

const index = useAnswer((reference) => reference.index())
const filter = ref('')
const chosenLetter = ref<string>()

const groups = computed(() =>
  index.value
    ?.map(({ letter, entries }) => ({
      letter,
      entries: filterItems(entries, filter.value, namesIn),
    }))
    .filter(({ entries }) => entries.length > 0),
)

function namesIn({ name, subentries }: IndexEntry): string {
  return [name, ...subentries.map(namesIn)].join(' ')
}

async function showLetter(letter: string): Promise<void> {
  chosenLetter.value = letter
  await nextTick()
  const heading = document.getElementById(`index-${letter}`)
  heading?.scrollIntoView()
  heading?.focus()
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
    <template v-for="({ letter, entries }, group) in groups" :key="letter">
      <h2 :id="`index-${letter}`" tabindex="-1">{{ letter }}</h2>
      <LazyBlock
        v-for="(block, at) in inBlocks(entries, BLOCK)"
        :key="at"
        tag="ul"
        class="block"
        :guessed-height="block.length * ENTRY_HEIGHT"
        :eager="at === 0 && (group === 0 || letter === chosenLetter)"
      >
        <IndexLine v-for="(entry, line) in block" :key="line" :entry />
      </LazyBlock>
    </template>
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
  padding: var(--space-5) 0 var(--space-2);
  outline: none;
  /* With nothing of the letter before in view, the heading is what scrolling holds still. */
  scroll-margin-top: -2px;
  color: var(--accent);
  font-size: 1.6em;
}

.block {
  columns: 19em;
  column-gap: var(--space-6);
}

.block + .block {
  margin-top: var(--space-3);
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
