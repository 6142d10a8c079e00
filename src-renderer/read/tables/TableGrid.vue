<script setup lang="ts">
import type { Table } from '@core/book/model'
import type { TableView } from '@core/reference/table-view'
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useLongList } from '../../design/use-long-list'
import { useNavigationStore } from '../../shell/navigation-store'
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

const ROW_HEIGHT = 34
/** A table of no more rows than this is rendered whole, and finds its own widths. */
const SHORT = 100
const LETTERS = { brief: 7, word: 18, cell: 48, padding: 4 }

const lookup = useBookLookup()
const navigation = useNavigationStore()
const rolls = useRollStore()
const root = useTemplateRef('root')
const body = useTemplateRef('body')

/** In letters. They are fixed, or the columns would shift as rows come and go. */
const widths = computed(() => {
  const sample = table.rows.slice(0, SHORT)
  return table.columns.map((name, column) => {
    const lengths = sample.map((row) => row[column]?.text.length ?? 0).sort((a, b) => a - b)
    const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0
    const words = [name, ...sample.map((row) => row[column]?.text ?? '')].join(' ').split(' ')
    const longestWord = words.reduce((longest, { length }) => Math.max(longest, length), 0)
    const wrapped = Math.min(LETTERS.cell, usual) * 0.75
    return LETTERS.padding + Math.max(wrapped, Math.min(LETTERS.word, longestWord))
  })
})
const isLong = computed(() => table.rows.length > SHORT)
const totalWidth = computed(() => widths.value.reduce((sum, width) => sum + width, 0))
const rolled = computed(
  () => (rolls.rolledRow?.table === table && rolls.rolledRow.outcome.cells) || [],
)
const { rendered, goTo } = useLongList({
  scroller: () => root.value?.parentElement ?? null,
  list: () => body.value,
  rows: () => rows,
  guessHeight: () => ROW_HEIGHT,
  margin: () => (isLong.value ? 300 : Infinity),
})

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

watch(rolled, (cells) => {
  const index = rows.findIndex((row) => cells.some((cell) => cell.row === row))
  void goTo(index, (row) => row.querySelector('.rolled')?.scrollIntoView({ block: 'nearest' }))
})
</script>

<!-- Its parent must be the element that scrolls. -->
<template>
  <table
    ref="root"
    :class="{ long: isLong }"
    :dir="lookup.edition?.book.info.direction"
    :aria-label="table.name"
    :style="{ '--letters': totalWidth }"
  >
    <thead>
      <tr>
        <th
          v-for="(name, column) in table.columns"
          :key="column"
          :class="{ rolled: isRolled(-1, column) }"
          :style="isLong ? { width: `${(100 * (widths[column] ?? 0)) / totalWidth}%` } : undefined"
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
    <tbody class="list-spacer" aria-hidden="true">
      <tr :style="{ height: `${rendered.above}px` }" />
    </tbody>
    <tbody ref="body">
      <tr v-for="row in rendered.rows" :key="row">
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
          <div v-else :class="{ clipped, brief: text.length <= LETTERS.brief }">{{ text }}</div>
        </td>
      </tr>
    </tbody>
    <tbody class="list-spacer" aria-hidden="true">
      <tr :style="{ height: `${rendered.below}px` }" />
    </tbody>
  </table>
</template>

<style scoped>
table {
  min-width: min(100%, 32rem);
  border-spacing: 0;
  font-size: calc(var(--grid-size, var(--text-md)) * var(--text-scale));
  font-variant-numeric: tabular-nums;
  overflow-wrap: break-word;
}

.long {
  width: clamp(var(--letters) * 0.95ch, 100%, var(--letters) * 1.8ch);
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
  min-width: 3em;
  font-weight: 560;
}

table:not(.long) .brief {
  white-space: nowrap;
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
