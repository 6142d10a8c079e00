<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../commands'
import BaseButton from '../design/BaseButton.vue'
import BusyNote from '../design/BusyNote.vue'
import { useFindStore } from '../reference/search/find-store'
import FindBar from '../reference/search/FindBar.vue'
import BookContents from './BookContents.vue'
import BookPages from './BookPages.vue'
import EditThis from './EditThis.vue'

const books = useBookStore()
const commands = useCommands()
const find = useFindStore()
const pages = useTemplateRef<{ focus(): void }>('pages')
</script>

<template>
  <div class="with-sidebar">
    <nav class="sidebar" aria-label="Contents">
      <h2 class="eyebrow">Contents</h2>
      <BookContents v-if="books.book" />
      <BusyNote v-else>Reading the rest…</BusyNote>
      <footer v-if="books.book">
        <EditThis />
        <BaseButton
          v-if="books.rules?.buildsCharacters"
          :icon="Plus"
          @click="commands.newCharacter()"
          >New character</BaseButton
        >
      </footer>
    </nav>
    <BookPages ref="pages" />
    <FindBar v-if="find.open" @closed="pages?.focus()" />
  </div>
</template>

<style scoped>
h2 {
  padding: var(--space-4) var(--space-4) var(--space-2);
}

footer {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
