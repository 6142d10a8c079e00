<script setup lang="ts">
import { ArrowLeft, Plus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import BusyNote from '../design/BusyNote.vue'
import { useNavigationStore, type Visit } from '../shell/navigation-store'
import { useFindStore } from './search/find-store'
import FindBar from './search/FindBar.vue'
import BookContents from './BookContents.vue'
import BookPages from './BookPages.vue'
import EditThis from './EditThis.vue'

const books = useBookStore()
const commands = useCommands()
const find = useFindStore()
const navigation = useNavigationStore()
const pages = useTemplateRef<{ focus(): void }>('pages')

async function goBack({ end, from }: Visit): Promise<void> {
  await end()
  navigation.show(from)
}
</script>

<template>
  <div class="with-sidebar">
    <nav class="sidebar" aria-label="Contents">
      <h2 class="eyebrow">Contents</h2>
      <BookContents v-if="books.book" />
      <BusyNote v-else>Reading the rest…</BusyNote>
      <footer v-if="navigation.visit" class="tight-stack">
        <BaseButton
          v-if="navigation.visit.ownTitle"
          variant="primary"
          :icon="ArrowLeft"
          @click="goBack(navigation.visit)"
        >
          <span class="truncated">Back to {{ navigation.visit.ownTitle }}</span>
        </BaseButton>
      </footer>
      <footer v-else-if="books.book" class="tight-stack">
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
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}

footer .truncated {
  line-height: 1.5;
}
</style>
