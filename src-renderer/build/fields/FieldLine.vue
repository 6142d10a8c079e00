<script setup lang="ts">
import { ref } from 'vue'
import TraitControl from '../dots/TraitControl.vue'
import type { LeafField } from '../sheet-fields'
import LeafControl from './LeafControl.vue'
import RowLabel from './RowLabel.vue'

defineProps<{ field: LeafField; label: string }>()

const pointed = ref<number>()
</script>

<template>
  <div class="field-line spread-row">
    <RowLabel
      class="label"
      :label
      :description="field.description"
      :trait="field.kind === 'trait' ? field : undefined"
      :pointed
    />
    <TraitControl v-if="field.kind === 'trait'" :field :label @point="pointed = $event" />
    <LeafControl v-else :field :label />
  </div>
</template>

<style scoped>
.field-line {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  padding: var(--space-2) 0;
}

.label {
  flex: 1 1 8rem;
  min-width: 0;
  font-weight: 600;
}
</style>
