<script setup lang="ts">
import { ArrowLeft, ArrowRight, BookOpen, Plus } from '@lucide/vue'
import { onKeyStroke, useEventListener } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../commands'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import IconButton from '../design/IconButton.vue'
import { useNavigationStore } from '../navigation-store'
import BookContents from './BookContents.vue'
import BookPages from './BookPages.vue'
import EditThis from './EditThis.vue'
import { useReadingStore } from './reading-store'

const MOUSE_BACK = 3
const MOUSE_FORWARD = 4

const books = useBookStore()
const commands = useCommands()
const navigation = useNavigationStore()
const reading = useReadingStore()
const pages = useTemplateRef<{ returnToPlace(): Promise<void> }>('pages')

function retrace(direction: 'back' | 'forward'): void {
  if (reading.retrace(direction)) void pages.value?.returnToPlace()
}

onKeyStroke('ArrowLeft', ({ altKey }) => altKey && retrace('back'))
onKeyStroke('ArrowRight', ({ altKey }) => altKey && retrace('forward'))
useEventListener(window, 'mouseup', ({ button }) => {
  if (button === MOUSE_BACK) retrace('back')
  if (button === MOUSE_FORWARD) retrace('forward')
})
</script>

<template>
  <div v-if="reading.parts.length > 0" :key="books.location" class="read">
    <nav aria-label="Contents">
      <header>
        <h2 class="eyebrow">Contents</h2>
        <IconButton
          small
          :icon="ArrowLeft"
          label="Back (Alt+Left)"
          :disabled="reading.trail.back.length === 0"
          @click="retrace('back')"
        />
        <IconButton
          small
          :icon="ArrowRight"
          label="Forward (Alt+Right)"
          :disabled="reading.trail.forward.length === 0"
          @click="retrace('forward')"
        />
      </header>
      <BookContents />
      <footer>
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
  </div>
  <EmptyState v-else-if="books.book" :icon="BookOpen" title="This book has no text yet">
    What you write will appear here.
    <template #actions>
      <BaseButton variant="primary" @click="navigation.show('write')">Start writing</BaseButton>
    </template>
  </EmptyState>
  <EmptyState v-else :icon="BookOpen" title="No book is open">
    Choose one in the Library, or open any folder of Markdown files.
    <template #actions>
      <BaseButton variant="primary" @click="navigation.show('library')"
        >Go to the Library</BaseButton
      >
      <BaseButton @click="commands.pickBook('folder')">Open a folder…</BaseButton>
    </template>
  </EmptyState>
</template>

<style scoped>
.read {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(12rem, 24vw, 19rem) minmax(0, 1fr);
}

nav {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  border-right: 1px solid var(--line);
  background: var(--surface-panel);
}

header {
  display: flex;
  align-items: center;
  padding: var(--space-3) var(--space-2) var(--space-2) var(--space-4);
}

h2 {
  flex: 1;
}

footer {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
