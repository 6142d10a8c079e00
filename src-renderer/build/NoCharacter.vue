<script setup lang="ts">
import { BookOpen, FolderOpen, Plus, UserRoundPlus } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import BaseMenu from '../design/BaseMenu.vue'
import EmptyState from '../design/EmptyState.vue'
import { host } from '../shell/host'

const books = useBookStore()
const commands = useCommands()
const examples = computedAsync(async () => {
  const found = books.book && books.location ? await host.examples(books.location) : []
  return found.map(({ name, path }) => ({
    label: name,
    run: (): Promise<void> => commands.openCharacter(path),
  }))
}, [])
</script>

<template>
  <EmptyState v-if="books.rules?.buildsCharacters" :icon="UserRoundPlus" title="Who will you play?">
    Make a character for {{ books.book?.info.title }}, a step at a time, with the rules beside you.
    Your work is saved as you go.
    <template #actions>
      <BaseButton variant="primary" :icon="Plus" @click="commands.run('new-character')"
        >New character</BaseButton
      >
      <BaseButton :icon="FolderOpen" @click="commands.run('open-character')"
        >Open a character…</BaseButton
      >
      <BaseMenu v-if="examples.length > 0" :items="examples"
        ><BaseButton>Open an example</BaseButton></BaseMenu
      >
    </template>
  </EmptyState>
  <EmptyState
    v-else
    :icon="BookOpen"
    :title="books.book ? 'This book makes no characters' : 'No book is open'"
  >
    <template v-if="books.book">
      Add a <code>rules</code> block with a line such as <code>choose Concept as text</code> under
      any heading of {{ books.book.info.title }}, and that heading becomes a step here.
    </template>
    <template v-else>The builder is made from a book’s rules, so open a book first.</template>
    <template #actions>
      <BaseButton variant="primary" @click="commands.run('show-library')"
        >Go to the library</BaseButton
      >
      <BaseButton v-if="books.book" @click="commands.run('borrow-rules')"
        >Use the rules of…</BaseButton
      >
    </template>
  </EmptyState>
</template>
