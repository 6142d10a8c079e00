<script setup lang="ts">
import type { Change } from '@core/book/layers'

defineProps<{ change: Change }>()

const VERBS = { added: 'Added', changed: 'Changed', removed: 'Removed' }
</script>

<template>
  <span class="change-line" :class="change.subject">
    {{ VERBS[change.kind] }} <b>{{ change.name }}</b>
    <template v-if="change.subject !== 'section'">
      <del v-if="change.was">{{ change.was }}</del>
      <ins v-if="change.now">{{ change.now }}</ins>
    </template>
  </span>
</template>

<style scoped>
.change-line {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.45em;
  color: var(--ink-soft);
  font: var(--text-sm) / 1.5 var(--font-ui);
  text-align: left;
}

b,
ins {
  color: var(--ink);
  font-weight: 600;
  text-decoration: none;
}

ins {
  color: var(--info);
}

.rule :is(del, ins) {
  flex-basis: 100%;
  font: var(--text-xs) / 1.5 var(--font-code);
  white-space: pre-wrap;
}
</style>
