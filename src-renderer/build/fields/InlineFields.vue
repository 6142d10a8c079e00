<script setup lang="ts">
import type { LeafField } from '../sheet-fields'
import LeafControl from './LeafControl.vue'

defineProps<{ fields: LeafField[]; owner: string }>()
</script>

<template>
  <div v-for="field in fields" :key="field.path" class="inline-field flex-row" :class="field.kind">
    <span v-if="field.kind !== 'budget'" class="soft-note" :title="field.description">{{
      field.label
    }}</span>
    <LeafControl :field :label="`${owner} ${field.label}`" compact />
  </div>
</template>

<style scoped>
.inline-field {
  min-width: 0;
}

.answer > :has(textarea) {
  flex: 1;
}

.budget {
  flex: 1 0 100%;
}

.budget > * {
  flex: 1;
  margin-inline: calc(-1 * var(--space-2));
}
</style>
