<script setup lang="ts">
import { Copy, PenLine } from '@lucide/vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { useDeskStore } from './files/desk-store'
import WriteDesk from './WriteDesk.vue'

const books = useBookStore()
const commands = useCommands()
const desks = useDeskStore()
</script>

<template>
  <EmptyState v-if="!books.book" :icon="PenLine" title="No book is open">
    Start a new one, or open any folder of Markdown files.
    <template #actions>
      <BaseButton variant="primary" @click="commands.run('new-book')">New book…</BaseButton>
      <BaseButton @click="commands.pickBook('folder')">Open a folder…</BaseButton>
    </template>
  </EmptyState>
  <EmptyState v-else-if="desks.terms?.needsCopy" :icon="Copy" title="Make this book your own">
    {{ books.book.info.title }} came with Rulewright, and an update would replace it. So you edit a
    copy in your Documents folder, which the Library lists from then on.
    <template #actions>
      <BaseButton variant="primary" @click="desks.continueInCopy">Edit a copy</BaseButton>
    </template>
  </EmptyState>
  <WriteDesk v-else-if="desks.terms" :key="books.location" />
</template>
