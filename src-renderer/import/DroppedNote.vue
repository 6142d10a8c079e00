<script setup lang="ts">
import { describeDropped, type Dropped } from '@core/writing/import/dropped'
import { computed } from 'vue'

const { dropped = {} } = defineProps<{ dropped?: Dropped }>()

const lines = computed(() => describeDropped(dropped))
</script>

<template>
  <details v-if="lines.length > 0" class="dropped" open>
    <summary>Left out of the book</summary>
    <ul aria-label="Left out of the book">
      <li v-for="line in lines" :key="line">{{ line }}</li>
    </ul>
  </details>
</template>

<style scoped>
.dropped {
  flex-basis: 100%;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--surface-panel);
  font-size: var(--text-sm);
}

summary {
  font-weight: 600;
  cursor: pointer;
}

ul {
  columns: 26rem;
  margin: var(--space-1) 0 0;
  padding: 0;
  color: var(--ink-soft);
  list-style: disc inside;
}

li {
  break-inside: avoid;
}
</style>
