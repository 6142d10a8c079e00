<script setup lang="ts">
import type { Table } from '@core/book/model'
import type { RootContent } from 'hast'
import { useBookLookup } from '../book/book-lookup'
import { useAnswer } from '../book/use-answer'
import { blockOf, type Part } from './parts'
import PartView from './PartView.vue'
import { useReferenceStore } from './reference-store'
import SectionTools from './SectionTools.vue'
import TableTools from './tables/TableTools.vue'

const { part } = defineProps<{
  part: Part
  level: number | undefined
  /** Leaves out the buttons on its heading. */ bare?: boolean
}>()

const lookup = useBookLookup()
const reference = useReferenceStore()

/** Linking reads the whole book, so the text is shown without it first. */
const linked = useAnswer((worker) => {
  const { edition } = lookup
  return worker.linkedContent(part.section.id).then((content) => ({ edition, content }))
})

function tablesIn(block: RootContent): Table[] {
  if (block.type === 'element' && block.properties.dataStats) return []
  return (reference.tablesBySection.get(part.section.id) ?? []).filter(
    ({ kind, line }) => kind !== 'catalogue' && blockOf(part.section, line) === block,
  )
}
</script>

<!-- A part as Read shows it: with linked terms, and buttons on its heading and tables. -->
<template>
  <PartView :part :level :linked="linked?.edition === lookup.edition ? linked?.content : undefined">
    <slot />
    <SectionTools v-if="reference.book && part.opens && level && !bare" :section="part.section" />
    <template #beforeEmbeddedTable="{ table }">
      <TableTools :table :section-line="table.line" />
    </template>
    <template #beforeBlock="{ block }">
      <TableTools
        v-for="table in tablesIn(block)"
        :key="table.line"
        :table
        :section-line="part.section.line"
      />
    </template>
  </PartView>
</template>
