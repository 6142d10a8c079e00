<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { useNavigationStore } from '../shell/navigation-store'
import { printModes } from './print-modes'
import SegmentedChoice from '../design/SegmentedChoice.vue'

const books = useBookStore()
const navigation = useNavigationStore()

const mode = ref(books.rules?.buildsCharacters ? 'sheet' : 'book')
const desk = computed(() => printModes.find(({ value }) => value === mode.value)?.desk)
</script>

<template>
  <EmptyState v-if="!books.book" :icon="BookOpen" title="Nothing to print">
    Open a book to typeset it, or to print its character sheets.
    <template #actions>
      <BaseButton variant="primary" @click="navigation.show('library')"
        >Go to the library</BaseButton
      >
    </template>
  </EmptyState>
  <div v-else class="print-workspace">
    <div class="modes">
      <SegmentedChoice v-model="mode" label="What to print" :options="printModes" />
    </div>
    <component :is="desk" :key="books.location" class="chosen" />
  </div>
</template>

<style scoped>
.print-workspace {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
}

.modes {
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
}

.modes:not(:has(+ .print-desk)) {
  border-color: transparent;
}

.chosen {
  grid-area: 2 / 1 / 3 / 3;
}
</style>
