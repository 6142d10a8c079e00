<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
defineSlots<{
  /** What to do next, in a sentence or two. */
  default(): unknown
  actions?(): unknown
}>()
</script>

<template>
  <div class="empty-state">
    <span class="badge"><component :is="icon" aria-hidden="true" /></span>
    <h2>{{ title }}</h2>
    <p><slot /></p>
    <div v-if="$slots.actions" class="actions wrapping-row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty-state {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-6);
  text-align: center;
}

.badge {
  display: flex;
  margin-bottom: var(--space-2);
  padding: var(--space-4);
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
}

.badge > * {
  width: 1.5rem;
  height: 1.5rem;
}

h2 {
  font-size: var(--text-xl);
}

p {
  max-width: 28rem;
  color: var(--ink-soft);
  overflow-wrap: anywhere;
  text-wrap: pretty;
}

.actions {
  justify-content: center;
  margin-top: var(--space-3);
}
</style>
