<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'

defineSlots<{ default(): unknown; actions(): unknown }>()
</script>

<template>
  <div class="warning-bar" role="alert">
    <TriangleAlert aria-hidden="true" />
    <p><slot /></p>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.warning-bar {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--warning-soft);
}

.warning-bar > .lucide {
  color: var(--warning);
}

p {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
