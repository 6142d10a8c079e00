<script setup lang="ts">
import type { Field } from '@core/character/sheet'
import { computed } from 'vue'
import type { LeafField } from '../sheet-fields'
import BudgetCard from './BudgetCard.vue'
import FieldLine from './FieldLine.vue'
import ListBlock from './ListBlock.vue'
import QuestionBlock from './QuestionBlock.vue'
import TableBlock from './TableBlock.vue'

type Block = Field | { kind: 'lines'; path: string; lines: LeafField[] }

const { fields, owner = undefined } = defineProps<{
  fields: Field[]
  /** The row that the fields belong to, where nothing else names it. */
  owner?: string
}>()

/** One-line fields share a card. Budgets go last, where their growing lists move no dots. */
const blocks = computed(() => {
  const result: Block[] = []
  for (const field of fields) {
    if (field.kind === 'budget') continue
    const last = result.at(-1)
    if (field.kind === 'answer' || field.kind === 'table' || field.kind === 'list')
      result.push(field)
    else if (last?.kind === 'lines') last.lines.push(field)
    else result.push({ kind: 'lines', path: field.path, lines: [field] })
  }
  return [...result, ...fields.filter(({ kind }) => kind === 'budget')]
})

function labelOf({ label }: LeafField): string {
  return owner === undefined || owner === label ? label : `${owner}: ${label}`
}
</script>

<template>
  <div class="field-list stack">
    <template v-for="block in blocks" :key="`${block.kind} ${block.path}`">
      <QuestionBlock v-if="block.kind === 'answer'" :field="block" :label="labelOf(block)" />
      <TableBlock v-else-if="block.kind === 'table'" :field="block" />
      <ListBlock v-else-if="block.kind === 'list'" :field="block" />
      <BudgetCard v-else-if="block.kind === 'budget'" :field="block" />
      <div v-else-if="block.kind === 'lines'" class="raised-card divided lines">
        <FieldLine v-for="field in block.lines" :key="field.path" :field :label="labelOf(field)" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.field-list {
  gap: var(--space-5);
}

.raised-card.lines {
  padding: var(--space-1) var(--space-3);
}
</style>
