<script setup lang="ts">
import type { Field } from '@core/character/sheet'
import FieldList from '../../build/fields/FieldList.vue'
import LeafControl from '../../build/fields/LeafControl.vue'
import { isLeaf } from '../../build/sheet-fields'

defineProps<{ fields: Field[] }>()
</script>

<!-- A line for each field, so that a long form can be seen whole. -->
<template>
  <div class="form-fields">
    <template v-for="field in fields" :key="field.path">
      <template v-if="isLeaf(field)">
        <span class="label" :title="field.description">{{ field.label }}</span>
        <LeafControl class="control" :field :label="field.label" compact />
      </template>
      <FieldList v-else class="nested" :fields="[field]" />
    </template>
  </div>
</template>

<style scoped>
.form-fields {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  align-items: center;
  align-content: start;
  gap: 0.375rem var(--space-4);
}

.control:not(:has(textarea)) {
  justify-self: start;
  max-width: 100%;
}

.nested {
  grid-column: 1 / -1;
  margin-block: var(--space-2);
}

.nested :deep(h3) {
  font-size: var(--text-md);
}
</style>
