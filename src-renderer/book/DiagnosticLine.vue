<script setup lang="ts">
import type { Diagnostic } from '@core/common/diagnostic'
import { CircleAlert, TriangleAlert } from '@lucide/vue'

defineProps<{ diagnostic: Diagnostic }>()
</script>

<template>
  <span class="diagnostic" :class="diagnostic.severity">
    <component
      :is="diagnostic.severity === 'error' ? CircleAlert : TriangleAlert"
      role="img"
      :aria-hidden="false"
      :aria-label="diagnostic.severity"
    />
    <span>{{ diagnostic.message }}</span>
    <span class="place faint-note">{{ diagnostic.file }}:{{ diagnostic.line }}</span>
  </span>
</template>

<style scoped>
.diagnostic {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: var(--space-2);
  font: var(--text-md) / 1.35 var(--font-ui);
  overflow-wrap: anywhere;
}

.lucide {
  margin-top: 2px;
  color: var(--warning);
}

.error .lucide {
  color: var(--danger);
}

.place {
  grid-column: 2;
}
</style>
