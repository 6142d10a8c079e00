<script setup lang="ts">
import { Eye } from '@lucide/vue'
import IconButton from '../design/IconButton.vue'
import { useBookStore } from './book-store'

defineProps<{ small?: boolean }>()
const books = useBookStore()
</script>

<template>
  <IconButton
    :icon="Eye"
    label="View as a player"
    :small
    :aria-pressed="books.asPlayer"
    :disabled="!books.book"
    @click="books.viewAsPlayer(!books.asPlayer)"
  />
</template>
