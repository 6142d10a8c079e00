<script setup lang="ts">
import { BookOpen, FolderOpen, FolderSearch, Plus } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { useBookStore } from '../book/book-store'
import BuildWorkspace from '../build/BuildWorkspace.vue'
import NoCharacter from '../build/NoCharacter.vue'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import BaseMenu from '../design/BaseMenu.vue'
import EmptyState from '../design/EmptyState.vue'
import { useCommands } from '../shell/commands'
import { host } from '../shell/host'
import MoveOffer from './MoveOffer.vue'
import TypedChanges from './TypedChanges.vue'

const books = useBookStore()
const characters = useCharacterStore()
const { run, openCharacter } = useCommands()

const examples = computedAsync(
  async () => {
    const found = books.book && books.location ? await host.examples(books.location) : []
    return found.map(({ name, path }) => ({ label: name, run: () => openCharacter(path) }))
  },
  [],
  { lazy: true },
)
const menuItems = computed(() => {
  const { path = '' } = characters.file
  return [
    { label: 'New character', icon: Plus, run: () => run('new-character') },
    { label: 'Open a character…', icon: FolderOpen, run: () => run('open-character') },
    { label: 'Show file', icon: FolderSearch, disabled: !path, run: () => host.reveal(path) },
  ]
})
</script>

<template>
  <BuildWorkspace :menu-items>
    <template #bars><MoveOffer /><TypedChanges /></template>
    <template #empty>
      <NoCharacter v-if="books.rules?.buildsCharacters" @create="run('new-character')">
        <BaseButton :icon="FolderOpen" @click="run('open-character')">Open a character…</BaseButton>
        <BaseMenu v-if="examples.length > 0" :items="examples">
          <BaseButton>Open an example</BaseButton>
        </BaseMenu>
      </NoCharacter>
      <EmptyState
        v-else
        :icon="BookOpen"
        :title="books.book ? 'This book makes no characters' : 'No book is open'"
      >
        <template v-if="books.book">
          Add a <code>rules</code> block with a line such as
          <code>choose Concept as text</code> under any heading of {{ books.book.info.title }}, and
          that heading becomes a step here.
        </template>
        <template v-else>The builder is made from a book’s rules, so open a book first.</template>
        <template #actions>
          <BaseButton variant="primary" @click="run('show-library')">Go to the library</BaseButton>
          <BaseButton v-if="books.book" @click="run('borrow-rules')">Use the rules of…</BaseButton>
        </template>
      </EmptyState>
    </template>
  </BuildWorkspace>
</template>
