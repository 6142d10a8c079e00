<script setup lang="ts">
import type { Table } from '@core/book/model'
import type { TableView } from '@core/reference/table-view'
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { inBlocks } from '../../design/in-blocks'
import LazyBlock from '../../design/LazyBlock.vue'
import { useNavigationStore } from '../../navigation-store'
import { useBookLookup } from '../../book/book-lookup'
import { useRollStore } from '../dice/roll-store'

const { table, rows } = defineProps<{
  table: Table
  /** The indexes of the rows to show. */
  rows: number[]
  /** Cuts long cells short, which suits a catalogue whose rows are whole sections. */
  clipped?: boolean
}>()
const sort = defineModel<TableView['sort']>('sort')

const BLOCK = 25
const ROW_HEIGHT = 34
const LETTERS = { least: 3, most: 48, sample: 200 }

const lookup = useBookLookup()
const navigation = useNavigationStore()
const rolls = useRollStore()
const root = useTemplateRef('root')

/** In letters. They are fixed, or the columns would shift as rows come and go. */
const widths = computed(() => {
  const sample = table.rows.slice(0, LETTERS.sample)
  return table.columns.map((name, column) => {
    const lengths = sample.map((row) => row[column]?.text.length ?? 0).sort((a, b) => a - b)
    const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0
    const longestWord = Math.max(...name.split(' ').map(({ length }) => length))
    return 5 + Math.min(LETTERS.most, Math.max(LETTERS.least, usual, longestWord))
  })
})
const totalWidth = computed(() => widths.value.reduce((sum, width) => sum + width, 0))
const rolled = computed(() => (rolls.last?.table === table && rolls.last.outcome?.cells) || [])

function isRolled(row: number, column?: number): boolean {
  return rolled.value.some((cell) => cell.row === row && (column ?? cell.column) === cell.column)
}

function orderOf(column: number): 'ascending' | 'descending' | undefined {
  if (sort.value?.column !== column) return undefined
  return sort.value.descending ? 'descending' : 'ascending'
}

function sortBy(column: number): void {
  const order = orderOf(column)
  sort.value = order === 'descending' ? undefined : { column, descending: order === 'ascending' }
}

function showSource(row: number): void {
  const cell = table.rows[row]?.[0]
  const section = cell && lookup.sectionAt(cell)
  if (section) navigation.showPassage({ sectionId: section.id, line: cell.line })
}

watch(rolled, () => root.value?.querySelector('.rolled')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <table ref="root" :aria-label="table.name" :style="{ '--letters': totalWidth }">
    <thead>
      <tr>
        <th
          v-for="(name, column) in table.columns"
          :key="column"
          :class="{ rolled: isRolled(-1, column) }"
          :style="{ width: `${(100 * (widths[column] ?? 0)) / totalWidth}%` }"
          :aria-sort="orderOf(column)"
        >
          <button type="button" :title="`Sort by ${name}`" @click="sortBy(column)">
            {{ name }}
            <ArrowUp v-if="orderOf(column) === 'ascending'" aria-hidden="true" />
            <ArrowDown v-else-if="orderOf(column)" aria-hidden="true" />
          </button>
        </th>
      </tr>
    </thead>
    <LazyBlock
      v-for="(block, at) in inBlocks(rows, BLOCK)"
      :key="at"
      tag="tbody"
      :guessed-height="block.length * ROW_HEIGHT"
      :eager="at === 0 || block.some((row) => isRolled(row))"
    >
      <tr v-for="row in block" :key="row">
        <td
          v-for="({ text }, column) in table.rows[row]"
          :key="column"
          :class="{ rolled: isRolled(row, column) }"
        >
          <button
            v-if="column === 0 && text"
            type="button"
            title="Show in the book"
            @click="showSource(row)"
          >
            {{ text }}
          </button>
          <div v-else :class="{ clipped }">{{ text }}</div>
        </td>
      </tr>
    </LazyBlock>
  </table>
</template>

<style scoped>
table {
  width: clamp(var(--letters) * 0.72ch, 100%, var(--letters) * 1.5ch);
  border-spacing: 0;
  font-size: calc(var(--text-md) * var(--text-scale));
  font-variant-numeric: tabular-nums;
  overflow-wrap: break-word;
  table-layout: fixed;
}

th,
td {
  padding: 0.4em 0.6em;
  border-bottom: 1px solid var(--line);
  text-align: start;
  vertical-align: top;
  scroll-margin: 4rem;
}

thead {
  position: sticky;
  top: 0;
}

th {
  border-color: var(--line-strong);
  background: var(--surface-panel);
  font-size: 0.92em;
  font-weight: 650;
  vertical-align: bottom;
}

button {
  width: 100%;
}

button:hover {
  color: var(--accent);
}

th .lucide {
  height: 0.9em;
  color: var(--accent);
  vertical-align: -0.1em;
}

td button {
  font-weight: 560;
}

.clipped {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.rolled {
  background: var(--found);
}
</style>
