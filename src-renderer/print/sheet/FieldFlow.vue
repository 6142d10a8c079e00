<script setup lang="ts">
import type { Field } from '@core/character/sheet'
import { foldName } from '@core/common/names'
import { computed } from 'vue'
import LineRun from './LineRun.vue'
import RowsBlock from './RowsBlock.vue'
import { type BlockField, type LineField, isBlock, isGrouped } from '@core/publish/sheet/fields'

const { fields, title } = defineProps<{ fields: Field[]; width: number; title: string }>()

/** Each table or list with the lines that follow it. */
const runs = computed(() => {
  const found: { block?: BlockField; lines: LineField[] }[] = []
  for (const field of fields) {
    if (isBlock(field)) found.push({ block: field, lines: [] })
    else if (found.length === 0) found.push({ lines: [field] })
    else found.at(-1)?.lines.push(field)
  }
  return found
})

/** The title, or the names of its groups, may say well enough what a table is. */
function needsLabel(block: BlockField): boolean {
  if (fields.length === 1 || foldName(block.label) === foldName(title)) return false
  return !isGrouped(block) || fields.filter(isBlock).length > 1
}
</script>

<template>
  <div class="flow">
    <template v-for="({ block, lines }, index) in runs" :key="index">
      <RowsBlock v-if="block" :block :following="lines" :width :labelled="needsLabel(block)" />
      <LineRun v-else :fields="lines" :width />
    </template>
  </div>
</template>

<style scoped>
.flow > :deep(* + *) {
  margin-top: 1.6mm;
}
</style>
