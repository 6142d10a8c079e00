<script setup lang="ts">
import { X } from '@lucide/vue'
import IconButton from '../design/IconButton.vue'
import WhereToStart from './WhereToStart.vue'

defineEmits<{ close: [] }>()
</script>

<template>
  <aside class="welcome spread-row" aria-label="Welcome">
    <strong>New here?</strong>
    <WhereToStart brief />
    <IconButton small :icon="X" label="Hide the welcome" @click="$emit('close')" />
  </aside>
</template>

<style scoped>
.welcome {
  gap: var(--space-4);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--accent-line);
  background: var(--accent-soft);
}

strong {
  font-weight: 600;
  white-space: nowrap;
}

@media (width < 54rem) {
  strong {
    display: none;
  }
}
</style>
