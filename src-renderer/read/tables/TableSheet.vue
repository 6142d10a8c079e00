<script setup lang="ts">
import type { Table } from '@core/book/model'
import { formatCsv } from '@core/reference/csv'
import { trailOf } from '@core/book/lineage'
import { orderingOf, viewRows, type TableView } from '@core/reference/table-view'
import { BookOpen, Copy, Download } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { counted } from '../../design/counted'
import FilterBox from '../../design/FilterBox.vue'
import { host } from '../../shell/host'
import { useNavigationStore } from '../../shell/navigation-store'
import { useNoticeStore } from '../../shell/notice-store'
import { useRollStore } from '../dice/roll-store'
import RollButton from '../dice/RollButton.vue'
import { useReferenceStore } from '../reference-store'
import PinButton from '../pins/PinButton.vue'
import TableGrid from './TableGrid.vue'

const { table } = defineProps<{ table: Table }>()

const navigation = useNavigationStore()
const notices = useNoticeStore()
const reference = useReferenceStore()
const rolls = useRollStore()
const scroller = useTemplateRef('scroller')
const filter = ref('')
const sort = shallowRef<TableView['sort']>()

const rows = computed(() => {
  const ordering = orderingOf(reference.book, table)
  return viewRows(table.rows, { ...ordering, filter: filter.value, sort: sort.value })
})

function csv(): string {
  const shown = rows.value.map((row) => table.rows[row]?.map(({ text }) => text) ?? [])
  return formatCsv([table.columns, ...shown])
}

async function copy(): Promise<void> {
  await host.copyText(csv())
  notices.show(`Copied ${counted(rows.value.length, 'row')} as CSV.`)
}

async function save(): Promise<void> {
  const path = await host.saveCsv(table.name, csv())
  if (path) notices.showSaved(`Saved ${path}`, path)
}

watch([filter, sort], () => scroller.value?.scrollTo({ top: 0 }))
// The row that was rolled must not be one that the filter hides.
watch(
  () => rolls.rolledRow,
  (roll) => roll?.table === table && (filter.value = ''),
)
</script>

<template>
  <section class="table-sheet">
    <header>
      <p class="trail truncated">
        {{ reference.book && trailOf(reference.book, table.sectionId).join(' › ') }}
      </p>
      <h2>{{ table.boldCaption ?? table.name }}</h2>
      <div class="tools wrapping-row">
        <FilterBox v-model="filter" label="Filter the rows" />
        <output>
          <template v-if="filter">{{ rows.length }} of </template>
          {{ counted(table.rows.length, 'row') }}
        </output>
        <RollButton :table />
        <BaseButton small :icon="BookOpen" @click="navigation.showPassage(table)">
          Go to source
        </BaseButton>
        <BaseButton small :icon="Copy" @click="copy">Copy as CSV</BaseButton>
        <BaseButton small :icon="Download" @click="save">Save as CSV…</BaseButton>
        <PinButton :target="table" />
      </div>
    </header>
    <div ref="scroller" class="rows">
      <TableGrid v-model:sort="sort" :table :rows :clipped="table.kind === 'catalogue'" />
      <p v-if="rows.length === 0 && filter">No row has all of those words. Try fewer.</p>
    </div>
  </section>
</template>

<style scoped>
.table-sheet {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  padding-left: var(--space-5);
}

header {
  padding: var(--space-4) var(--space-4) var(--space-3) 0;
}

h2 {
  font-size: var(--text-2xl);
}

.trail,
output,
.rows p {
  color: var(--ink-faint);
  font-size: var(--text-sm);
}

.tools {
  margin-top: var(--space-3);
}

.tools .filter-box {
  flex: 1 1 7rem;
  width: 0;
  max-width: 15rem;
}

output {
  margin-right: auto;
}

.rows {
  padding: 0 var(--space-4) var(--space-6) 0;
  overflow: auto;
}

.rows p {
  padding: var(--space-3) var(--space-2);
}
</style>
