<script setup lang="ts">
import type { Diagnostic } from '@core/common/diagnostic'
import { computed } from 'vue'
import DiagnosticLine from '../book/DiagnosticLine.vue'
import { counted } from '../design/counted'

const { diagnostics } = defineProps<{ diagnostics: Diagnostic[] }>()

const hasError = computed(() => diagnostics.some(({ severity }) => severity === 'error'))
</script>

<!-- Warnings stay folded: most who read a book are not its writer. -->
<template>
  <details class="diagnostic-notes" :class="{ error: hasError }" :open="hasError">
    <summary>{{ counted(diagnostics.length, hasError ? 'problem' : 'warning') }} here</summary>
    <DiagnosticLine v-for="(diagnostic, index) in diagnostics" :key="index" :diagnostic />
  </details>
</template>

<style scoped>
.diagnostic-notes {
  --tone: var(--warning);
  margin-top: var(--space-1);
  border-radius: var(--radius-md);
  font: var(--text-sm) / 1.4 var(--font-ui);
}

.error {
  --tone: var(--danger);
}

.diagnostic-notes[open] {
  margin-top: var(--space-2);
  padding: var(--space-2) var(--space-3);
  background: color-mix(in srgb, var(--tone) 9%, transparent);
}

summary {
  width: fit-content;
  color: var(--tone);
  font-weight: 560;
}

.diagnostic {
  margin-top: var(--space-1);
}
</style>
