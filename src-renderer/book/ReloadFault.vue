<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import BaseButton from '../design/BaseButton.vue'
import { useBookStore } from './book-store'

const books = useBookStore()
</script>

<template>
  <div v-if="books.reloadFault" class="reload-fault" role="alert">
    <TriangleAlert aria-hidden="true" />
    <p><strong>Showing the book as it last loaded.</strong> {{ books.reloadFault }}</p>
    <BaseButton small @click="books.reload()">Try again</BaseButton>
  </div>
</template>

<style scoped>
.reload-fault {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--warning-soft);
}

.reload-fault > .lucide {
  color: var(--warning);
}

p {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
