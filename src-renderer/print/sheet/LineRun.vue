<script setup lang="ts">
import { computed } from 'vue'
import FieldLine from './FieldLine.vue'
import { type LineField, isFreeText } from '@core/publish/sheet/fields'
import { markOf } from '@core/publish/sheet/mark'
import { columnCount, lineWidth, pipSlot, shareOf } from './measure'

const NARROWEST_LINE = 48

const { fields, width } = defineProps<{ fields: LineField[]; width: number }>()

const columns = computed(() => columnCount(width, NARROWEST_LINE, 3))
/** Written answers run on like words; anything with dots or figures keeps to the columns. */
const allWritten = computed(() => fields.every((field) => markOf(field).kind === 'text'))

function span(field: LineField): number {
  const needed = Math.ceil(lineWidth(field) / shareOf(width, 1 / columns.value))
  return isFreeText(field) ? columns.value : Math.min(columns.value, needed)
}

function slotFor(field: LineField): number {
  if (field.kind === 'answer') return 0
  return pipSlot(fields.filter((other) => span(other) === span(field)).map(markOf))
}
</script>

<template>
  <div :class="allWritten ? 'written' : 'sheet-columns'" :style="{ '--columns': columns }">
    <FieldLine
      v-for="field in fields"
      :key="field.path"
      :field
      :pip-slot="slotFor(field)"
      :style="{
        gridColumn: `span ${span(field)}`,
        flexBasis: isFreeText(field) ? '100%' : 'auto',
      }"
    />
  </div>
</template>

<style scoped>
.written {
  display: flex;
  flex-wrap: wrap;
  column-gap: 3mm;
}
.written > * {
  flex-grow: 1;
  min-width: 0;
}
</style>
