<script setup lang="ts">
import type { Row } from '@core/character/sheet'
import { computed } from 'vue'
import FieldFlow from './FieldFlow.vue'
import RunningBlock from './RunningBlock.vue'
import { fieldsOf, isEntry } from '@core/publish/sheet/fields'
import { RATING, nameOf } from './grid-plan'

const { row } = defineProps<{ row: Row; width: number }>()

const fields = computed(() =>
  fieldsOf({ ...row, trait: row.trait && { ...row.trait, label: RATING } }),
)
</script>

<template>
  <RunningBlock class="sheet-card">
    <template #head>
      <p class="name">
        <span v-if="isEntry(row)" class="sheet-label">{{ row.name.label }}</span>
        <span class="written" :data-field="isEntry(row) ? row.name.path : undefined">{{
          nameOf(row).text
        }}</span>
      </p>
    </template>
    <FieldFlow :fields :width :title="row.label" />
  </RunningBlock>
</template>

<style scoped>
.sheet-card + .sheet-card {
  margin-top: 3mm;
}
.name {
  display: flex;
  align-items: baseline;
  gap: 1.8mm;
  min-height: 5mm;
  margin-bottom: 1mm;
  padding: 0.3mm 2mm;
  border-left: 0.8mm solid var(--accent);
  background: var(--tint);
  font-size: 11pt;
  font-weight: 700;
  line-height: 5mm;
}
.written {
  flex: 1;
  align-self: stretch;
}
.sheet-label {
  flex: none;
  line-height: 5mm;
}
</style>
