<script setup lang="ts">
import type { RowGroup, TableField } from '@core/character/sheet'
import { computed } from 'vue'
import { useBuildStore } from '../build-store'
import { dotCount } from '../dots/marks'
import { isCompact } from '../sheet-fields'
import FieldList from './FieldList.vue'
import InlineFields from './InlineFields.vue'
import TableRow from './TableRow.vue'

const MOST_COLUMNS = 4
const LONGEST_RUN = 10
const RUNS = 3
/** In rem: a card's padding with a row's name and number, one dot, and one further column. */
const WIDTH = { row: 9.1, dot: 1.22, column: 5 }

const { field } = defineProps<{ field: TableField }>()

const build = useBuildStore()
const rows = computed(() => field.groups.flatMap((group) => group.rows))
/** A long table of bare names is cut into runs that stand side by side. */
const groups = computed(() => {
  const [only, ...others] = field.groups
  const isBare =
    fitsGrid.value && rows.value.every((row) => !row.description && !row.trait?.rungs.length)
  if (!only || others.length > 0 || only.label || !isBare || only.rows.length <= LONGEST_RUN)
    return field.groups
  const length = Math.ceil(only.rows.length / RUNS)
  return Array.from({ length: RUNS }, (_, run): RowGroup => ({
    fields: [],
    rows: only.rows.slice(run * length, (run + 1) * length),
  }))
})
const rated = computed(() => rows.value.some((row) => row.trait))
const columns = computed<string[]>((previous) => {
  const used = new Set(rows.value.flatMap((row) => row.fields.map(({ label }) => label)))
  const next = field.columns.filter((column) => used.has(column))
  return previous?.join() === next.join() ? previous : next
})
const fitsGrid = computed(
  () =>
    columns.value.length <= MOST_COLUMNS && rows.value.every((row) => row.fields.every(isCompact)),
)
const dots = computed(() =>
  Math.max(0, ...rows.value.map(({ trait }) => (trait ? dotCount(trait) : 0))),
)
/** Grouped rows stand in columns, and are described in the footer unless they have rungs to show. */
const inColumns = computed(
  () =>
    fitsGrid.value &&
    groups.value.length > 1 &&
    !rows.value.some(({ trait }) => trait?.rungs.length),
)
const groupWidth = computed(() => {
  if (!inColumns.value) return '100%'
  return `${Math.max(13, WIDTH.row + dots.value * WIDTH.dot + columns.value.length * WIDTH.column)}rem`
})
</script>

<template>
  <section class="table-block tight-stack" :aria-label="field.label">
    <h3 v-if="fitsGrid && field.label !== build.step?.title">{{ field.label }}</h3>
    <div class="groups" :style="{ '--group-width': groupWidth }">
      <div
        v-for="(group, index) in groups"
        :key="group.label ?? index"
        class="group"
        :class="{ 'raised-card': fitsGrid }"
      >
        <header v-if="field.groups.length > 1 || group.label" class="spread-row">
          <h4 class="eyebrow">{{ group.label || 'Other' }}</h4>
          <InlineFields
            :fields="group.fields.filter(isCompact)"
            :owner="group.label ?? field.label"
          />
        </header>
        <FieldList
          v-if="!group.fields.every(isCompact)"
          :fields="group.fields.filter((one) => !isCompact(one))"
        />
        <table v-if="fitsGrid">
          <thead v-if="columns.length > 0">
            <tr>
              <td />
              <th v-if="rated" class="faint-note" scope="col">Rating</th>
              <th v-for="column in columns" :key="column" class="faint-note" scope="col">
                {{ column }}
              </th>
            </tr>
          </thead>
          <tbody>
            <TableRow
              v-for="row in group.rows"
              :key="row.path"
              :row
              :columns
              :rated
              :dots
              :dense="inColumns"
            />
          </tbody>
        </table>
        <div v-else class="stack stacked">
          <FieldList
            v-for="row in group.rows"
            :key="row.path"
            :fields="row.trait ? [row.trait, ...row.fields] : row.fields"
            :owner="row.label"
          />
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.stacked {
  gap: var(--space-5);
}

.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(var(--group-width), 100%), 1fr));
  gap: var(--space-3);
}

.group.raised-card {
  padding: var(--space-2) var(--space-3);
  overflow-x: auto;
}

header {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
  margin-bottom: var(--space-1);
  padding: var(--space-1) 0;
  border-bottom: 1px solid var(--line);
}

h4 {
  color: var(--accent);
}

table {
  width: 100%;
  border-collapse: collapse;
}

thead th {
  padding: var(--space-1) 0 var(--space-1) var(--space-4);
  font-weight: 600;
  text-align: start;
}
</style>
