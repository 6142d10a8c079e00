<script setup lang="ts">
import type { Table } from '@core/book/model'
import { trailOf } from '@core/book/lineage'
import { Table2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { counted } from '../../design/counted'
import EmptyState from '../../design/EmptyState.vue'
import FilterBox from '../../design/FilterBox.vue'
import RowList from '../../design/RowList.vue'
import { filterItems } from '../lists/filter-items'
import { useReferenceStore } from '../reference-store'
import { useTableStore } from './table-store'
import TableSheet from './TableSheet.vue'

const ROW_HEIGHT = 48

const reference = useReferenceStore()
const tables = useTableStore()
const filter = ref('')

const listed = computed(() =>
  filterItems(tables.all, filter.value, (table) =>
    [table.boldCaption, table.name, placeOf(table), ...table.columns].join(' '),
  ),
)
const cursor = computed(() => listed.value.findIndex((table) => table === tables.table))

function placeOf({ sectionId, name }: Table): string {
  const trail = reference.book ? trailOf(reference.book, sectionId) : []
  return trail.findLast((title) => title !== name) ?? ''
}

function move(by: number): void {
  const next = listed.value[cursor.value + by]
  if (next) tables.choose(next)
}

watch(filter, () => cursor.value < 0 && move(1))
</script>

<template>
  <div v-if="tables.table" class="with-sidebar">
    <div class="sidebar">
      <FilterBox
        v-model="filter"
        class="filter"
        label="Find a table"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
      />
      <RowList
        v-if="listed.length > 0"
        :key="filter"
        v-slot="{ row }"
        label="Tables"
        data-first-focus
        :rows="listed"
        :current="tables.table"
        :height="ROW_HEIGHT"
        @choose="tables.choose"
      >
        <span class="table">
          <span class="truncated">{{ row.boldCaption ?? row.name }}</span>
          <small class="truncated faint-ink">
            {{ [counted(row.rows.length, 'row'), placeOf(row)].filter(Boolean).join(' · ') }}
          </small>
        </span>
      </RowList>
      <small v-else class="none faint-ink">No table has that name or column.</small>
    </div>
    <TableSheet :key="JSON.stringify(tables.chosen)" :table="tables.table" />
  </div>
  <EmptyState v-else :icon="Table2" title="This book has no tables">
    Tables, rated lists and lists of terms appear here as soon as the book has some.
  </EmptyState>
</template>

<style scoped>
.filter-box.filter {
  width: auto;
  margin: var(--space-3);
}

.table {
  display: grid;
  font-weight: 560;
  line-height: 1.25;
}

.none {
  padding-inline: var(--space-4);
}

small {
  font-weight: 400;
}
</style>
