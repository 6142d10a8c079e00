<script setup lang="ts">
import { computed } from 'vue'
import type { Row } from '@core/character/sheet'
import { NEW_ENTRY } from '@core/publish/sheet/fields'
import FieldMark from './FieldMark.vue'
import { RATING, type GridColumn, type GridPlan, cellOf, columnWidths, nameOf } from './grid-plan'
import { type FieldMarks, markOf, rungText } from '@core/publish/sheet/mark'
import type { Panel } from './panels'

const { plan, panel, width, listPath } = defineProps<{
  plan: GridPlan
  panel: Panel
  width: number
  /** Set when the player names these rows herself. */
  listPath?: string
}>()

interface Line {
  name: string
  namePath?: string
  cells: { column: GridColumn; path: string; mark?: FieldMarks; overridden?: boolean }[]
  rung?: string
  spare?: boolean
}

const writeIn = computed(() => listPath !== undefined)
const headed = computed(() => plan.columns.some((column) => column.head))

const lines = computed((): Line[] => {
  const entry = `${listPath}.${NEW_ENTRY}`
  const cells = plan.columns.map((column) => ({
    column,
    mark: column.spare,
    path: pathIn(entry, column),
  }))
  const spare = { name: '', namePath: `${entry}.Name`, cells, spare: true }
  return [...panel.rows.map(lineOf), ...Array<Line>(panel.spareLines).fill(spare)]
})

function lineOf(row: Row): Line {
  const cells = plan.columns.map((column) => {
    const field = cellOf(row, column.label)
    const room = writeIn.value && column.spare.kind === 'text' ? column.spare : undefined
    return {
      column,
      path: field?.path ?? pathIn(row.path, column),
      mark: field ? markOf(field) : room,
      overridden: field?.override !== undefined,
    }
  })
  const { text, path } = nameOf(row, plan.naming)
  return {
    name: text,
    namePath: path,
    cells,
    rung: row.trait && rungText(row.trait),
  }
}

function pathIn(row: string, { label }: GridColumn): string {
  return label === RATING ? row : `${row}.${label}`
}
</script>

<template>
  <table :class="{ ruled: writeIn || headed, roomy: writeIn }">
    <colgroup>
      <col
        v-for="(columnWidth, index) in columnWidths(plan, width)"
        :key="index"
        :style="{ width: `${(100 * columnWidth) / width}%` }"
      />
    </colgroup>
    <thead v-if="headed">
      <tr>
        <th class="sheet-label" scope="col">{{ writeIn ? 'Name' : '' }}</th>
        <th
          v-for="column in plan.columns"
          :key="column.label"
          class="sheet-label"
          :class="column.stretches ? 'text' : column.spare.kind"
          scope="col"
        >
          <span :style="{ minWidth: `${column.pipSlot}mm` }">{{ column.head }}</span>
        </th>
      </tr>
    </thead>
    <tbody v-for="(line, index) in lines" :key="index" :class="{ 'sheet-spare': line.spare }">
      <tr>
        <th scope="row" :class="{ written: writeIn }">
          <span :class="{ 'sheet-leader': !writeIn && !headed }" :data-field="line.namePath">{{
            line.name
          }}</span>
        </th>
        <td
          v-for="{ column, mark, path, overridden } in line.cells"
          :key="column.label"
          :class="column.stretches ? 'text' : column.spare.kind"
        >
          <FieldMark v-if="mark" :mark :path :overridden :pip-slot="column.pipSlot" />
        </td>
      </tr>
      <tr v-if="line.rung">
        <td class="sheet-rung" :colspan="plan.columns.length + 1">{{ line.rung }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  border-spacing: 0;
}
tbody {
  break-inside: avoid;
}
thead {
  break-after: avoid;
}
th {
  padding: 0;
  text-align: left;
}
td:not(.sheet-rung) {
  padding: 0;
}
tbody th {
  font-weight: 400;
}
tbody .written {
  padding-block: 0.6mm;
  font-weight: 500;
}
thead th {
  vertical-align: bottom;
  line-height: 1.1;
  padding-block: 0.6mm 0.4mm;
}
thead span {
  display: inline-block;
}
thead :is(.pips, .counter) {
  text-align: right;
}
thead .pips span {
  text-align: left;
}
thead .number {
  text-align: center;
}
.ruled td.number > * {
  justify-content: center;
}
.ruled td.number :deep(.empty) {
  border: none;
}
.ruled :is(td, th).text {
  padding-left: 2.5mm;
}
td.text > * {
  justify-content: flex-start;
  min-height: 0;
  padding-block: 0.6mm;
  font-size: 9.5pt;
}
.ruled tbody tr:first-child {
  height: 5.2mm;
}
/* With a head as tall as a line, the lines of lists that stand side by side are level. */
.roomy thead th {
  padding-block: 0 0.3mm;
  line-height: 0.95;
}
.roomy thead tr,
.roomy tbody tr:first-child {
  height: var(--write-in);
}
.ruled tbody tr:last-child > * {
  border-bottom: 1px solid var(--line);
}
</style>
