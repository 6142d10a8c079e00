<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import type { Component } from 'vue'

const { tone = 'warning', icon = undefined } = defineProps<{
  tone?: 'warning' | 'danger' | 'info'
  icon?: Component
}>()
defineSlots<{ default(): unknown; actions(): unknown }>()
</script>

<template>
  <div
    class="warning-bar wrapping-row"
    :role="tone === 'info' ? 'note' : 'alert'"
    :style="{ '--tone': `var(--${tone})` }"
  >
    <component :is="icon ?? TriangleAlert" aria-hidden="true" />
    <p><slot /></p>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.warning-bar {
  gap: var(--space-1) var(--space-2);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--tone) 11%, transparent);
}

.warning-bar > .lucide {
  color: var(--tone);
}

p {
  flex: 1 1 14rem;
  overflow-wrap: anywhere;
}
</style>
