<script setup lang="ts">
import { computed } from 'vue'
import type { Field } from '@core/character/sheet'
import { foldName } from '@core/names'
import FieldLine from './FieldLine.vue'
import RowsBlock from './RowsBlock.vue'
import { type BlockField, type LineField, isBlock } from './fields'
import { markOf } from './mark'
import { columnCount, lineWidth, pipSlot, shareOf } from './measure'

const NARROWEST_LINE = 48

const { fields, width, title } = defineProps<{ fields: Field[]; width: number; title: string }>()

/** Tables and lists take the whole width; the lines between them share columns. */
const runs = computed(() => {
  const found: (BlockField | LineField[])[] = []
  for (const field of fields) {
    const last = found.at(-1)
    if (isBlock(field)) found.push(field)
    else if (Array.isArray(last)) last.push(field)
    else found.push([field])
  }
  return found
})

const columns = computed(() => columnCount(width, NARROWEST_LINE, 3))

function span(field: LineField): number {
  // A free answer that is still to be written needs more room than its emptiness suggests.
  if (field.kind === 'answer' && field.input === 'text') return columns.value
  const needed = Math.ceil(lineWidth(field) / shareOf(width, 1 / columns.value))
  return Math.min(columns.value, needed)
}

function slotFor(field: LineField, run: LineField[]): number {
  return pipSlot(run.filter((other) => span(other) === span(field)).map(markOf))
}

function needsLabel(block: BlockField): boolean {
  return fields.length > 1 && foldName(block.label) !== foldName(title)
}
</script>

<template>
  <div class="flow">
    <template v-for="(run, index) in runs" :key="index">
      <div v-if="Array.isArray(run)" class="sheet-columns" :style="{ '--columns': columns }">
        <FieldLine
          v-for="field in run"
          :key="field.path"
          :field
          :pip-slot="slotFor(field, run)"
          :style="{ gridColumn: `span ${span(field)}` }"
        />
      </div>
      <RowsBlock v-else :block="run" :width :labelled="needsLabel(run)" />
    </template>
  </div>
</template>

<style scoped>
.flow > * + * {
  margin-top: 1.6mm;
}
</style>
