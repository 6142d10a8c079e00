<script setup lang="ts">
import { computed } from 'vue'
import type { RowGroup } from '@core/character/sheet'
import FieldFlow from './FieldFlow.vue'
import LineRun from './LineRun.vue'
import RowCard from './RowCard.vue'
import RowGrid from './RowGrid.vue'
import RunningBlock from './RunningBlock.vue'
import { type BlockField, type LineField, isGrouped } from '@core/publish/sheet/fields'
import { fittedTo, planGrid } from './grid-plan'
import { shareOf } from './measure'
import { asideOf, panelsOf } from './panels'

const { block, width } = defineProps<{
  block: BlockField
  width: number
  labelled: boolean
  /** Lines that print after it, or in the room that its last row of panels leaves. */
  following: LineField[]
}>()

const plan = computed(() => planGrid(block, width))
const layout = computed(() => panelsOf(block, width, plan.value))
const panelWidth = computed(() => shareOf(width, 1 / layout.value.columns))
const vacantColumns = computed(() => {
  const { columns, panels } = layout.value
  const vacant = (columns - (panels.length % columns)) % columns
  return vacant >= columns / 2 ? vacant : 0
})

const ownFields = (group: RowGroup): RowGroup['fields'] => (asideOf(group) ? [] : group.fields)
</script>

<template>
  <RunningBlock>
    <template v-if="labelled" #head>
      <h3>{{ block.label }}</h3>
    </template>
    <div class="sheet-columns sheet-panels" :style="{ '--columns': layout.columns }">
      <RunningBlock v-for="(panel, index) in layout.panels" :key="index" class="sheet-panel">
        <template v-if="panel.label" #head>
          <p class="group">
            <span>{{ panel.label }}</span>
            <span class="sheet-label">{{ asideOf(panel) }}</span>
          </p>
        </template>
        <FieldFlow :fields="ownFields(panel)" :width="panelWidth" :title="block.label" />
        <RowGrid
          v-if="plan"
          :plan="isGrouped(block) ? fittedTo(plan, panel.rows) : plan"
          :panel
          :width="panelWidth"
          :list-path="block.kind === 'list' ? block.path : undefined"
        />
        <template v-else>
          <RowCard v-for="row in panel.rows" :key="row.path" :row :width="panelWidth" />
        </template>
      </RunningBlock>
      <LineRun
        v-if="following.length > 0 && vacantColumns > 0"
        class="beside"
        :fields="following"
        :width="shareOf(width, vacantColumns / layout.columns)"
        :style="{ gridColumn: `span ${vacantColumns}` }"
      />
    </div>
  </RunningBlock>
  <LineRun v-if="following.length > 0 && vacantColumns === 0" :fields="following" :width />
</template>

<style scoped>
h3 {
  padding-top: 0.6mm;
  font: small-caps 700 10pt / 1.3 var(--font-sheet);
  color: var(--accent);
}
.sheet-panels {
  row-gap: 1.6mm;
}
.beside {
  align-self: end;
}
.group {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 2mm;
  margin-bottom: 0.5mm;
  border-bottom: 1px solid var(--ink);
  font: small-caps 700 9.5pt / 1.3 var(--font-sheet);
}
</style>
