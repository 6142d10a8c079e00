<script setup lang="ts">
import { Eye } from '@lucide/vue'
import BaseButton from '../design/BaseButton.vue'
import IconButton from '../design/IconButton.vue'
import { useBookStore } from './book-store'

const LABEL = 'View as a player'

defineProps<{ worded?: boolean }>()
const books = useBookStore()
const toggle = (): Promise<void> => books.viewAsPlayer(!books.asPlayer)
</script>

<template>
  <BaseButton
    v-if="worded"
    variant="quiet"
    small
    :icon="Eye"
    :aria-pressed="books.asPlayer"
    @click="toggle"
  >
    {{ LABEL }}
  </BaseButton>
  <IconButton
    v-else
    :icon="Eye"
    :label="LABEL"
    :aria-pressed="books.asPlayer"
    :disabled="!books.book"
    @click="toggle"
  />
</template>
