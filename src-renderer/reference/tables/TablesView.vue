<script setup lang="ts">
import type { Table } from '@core/book/model'
import { trailOf } from '@core/reference/per-book'
import { Table2 } from '@lucide/vue'
import { useVirtualList } from '@vueuse/core'
import { computed, onMounted, ref, watch } from 'vue'
import { counted } from '../../design/counted'
import EmptyState from '../../design/EmptyState.vue'
import FilterBox from '../../design/FilterBox.vue'
import { filtered } from '../lists/filtered'
import { useReferenceStore } from '../reference-store'
import { useTableStore } from './table-store'
import TableSheet from './TableSheet.vue'

const ROW_HEIGHT = 48

const reference = useReferenceStore()
const tables = useTableStore()
const filter = ref('')

const listed = computed(() =>
  filtered(reference.book?.tables ?? [], filter.value, (table) =>
    [table.name, placeOf(table), ...table.columns].join(' '),
  ),
)
const cursor = computed(() => listed.value.findIndex((table) => table === tables.table))
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(listed, {
  itemHeight: ROW_HEIGHT,
})

function placeOf({ sectionId, name }: Table): string {
  const trail = reference.book ? trailOf(reference.book, sectionId) : []
  return trail.findLast((title) => title !== name) ?? ''
}

function move(by: number): void {
  const next = listed.value[cursor.value + by]
  if (next) tables.choose(next)
}

function revealCursor(): void {
  const view = containerProps.ref.value
  const below = cursor.value * ROW_HEIGHT - (view?.scrollTop ?? 0)
  if (view && (below < 0 || below > view.clientHeight - ROW_HEIGHT)) {
    scrollTo(Math.max(0, cursor.value - 3))
  }
}

onMounted(revealCursor)
watch(cursor, revealCursor, { flush: 'post' })
watch(filter, () => {
  scrollTo(0)
  if (cursor.value < 0) move(1)
})
</script>

<template>
  <div v-if="tables.table" class="with-sidebar">
    <div class="sidebar" @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)">
      <FilterBox v-model="filter" class="filter" label="Find a table" />
      <div
        v-bind="containerProps"
        class="tables"
        role="listbox"
        aria-label="Tables"
        tabindex="0"
        data-first-focus
        :aria-activedescendant="cursor < 0 ? undefined : `table-${cursor}`"
      >
        <div v-bind="wrapperProps">
          <div
            v-for="{ data: table, index } in list"
            :id="`table-${index}`"
            :key="index"
            role="option"
            :aria-selected="index === cursor"
            :style="{ height: `${ROW_HEIGHT}px` }"
            @click="move(index - cursor)"
          >
            <span class="truncated">{{ table.name }}</span>
            <small class="truncated">
              {{ [counted(table.rows.length, 'row'), placeOf(table)].filter(Boolean).join(' · ') }}
            </small>
          </div>
        </div>
        <small v-if="listed.length === 0">No table has that name or column.</small>
      </div>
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

.tables {
  padding: 0 var(--space-2);
  outline: none;
  overflow-anchor: none;
}

[role='option'] {
  display: grid;
  align-content: center;
  padding: 0 var(--space-2);
  border-radius: var(--radius-md);
  font-weight: 560;
  line-height: 1.25;
  cursor: pointer;
}

[role='option']:hover {
  background: var(--surface-hover);
}

[role='option'][aria-selected='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}

.tables:focus-visible [aria-selected='true'] {
  outline: var(--focus-ring);
  outline-offset: -2px;
}

small {
  color: var(--ink-faint);
  font-weight: 400;
}
</style>
