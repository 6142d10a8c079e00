<script setup lang="ts">
import PipRun from './PipRun.vue'
import type { FieldMarks } from '@core/publish/sheet/mark'
import { pipsWidth } from './measure'

const { pipSlot = 0 } = defineProps<{
  mark: FieldMarks
  path: string
  pipSlot?: number
  overridden?: boolean
}>()
</script>

<template>
  <span class="mark" :class="[mark.kind, { overridden }]">
    <template v-if="mark.kind === 'pips'">
      <span class="caption" :class="{ nought: mark.caption === '0' }">{{ mark.caption }}</span>
      <PipRun
        :pips="mark"
        :data-field="path"
        :data-level="mark.level ?? mark.filled"
        :style="{ width: `${Math.max(pipSlot, pipsWidth(mark)) + 0.1}mm` }"
      />
    </template>
    <template v-else-if="mark.kind === 'counter'">
      <span class="box caption" :data-field="path">{{ mark.caption }}</span>
      <span v-if="mark.limit" class="limit"><span class="caption">of</span> {{ mark.limit }}</span>
    </template>
    <span v-else class="value" :class="{ empty: !mark.text }" :data-field="path">{{
      mark.text
    }}</span>
  </span>
</template>

<style scoped>
.mark {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 1.1mm;
  min-width: 0;
  min-height: var(--row);
}
.caption {
  flex: none;
  font: 600 7pt / 1 var(--font-label);
  color: var(--accent);
}
.nought {
  font-weight: 400;
  color: var(--ink-soft);
}
.counter {
  flex-wrap: wrap;
  row-gap: 0;
}
.box {
  box-sizing: border-box;
  min-width: 13mm;
  height: 5.2mm;
  margin-block: 0.4mm;
  padding: 0.6mm;
  border: 1px solid var(--ink);
  border-radius: 0.6mm;
}
.limit,
.number .value {
  font: 600 10pt / 1 var(--font-label);
}
.number .empty {
  align-self: flex-end;
  width: 8mm;
  margin-bottom: 0.7mm;
  border-bottom: 1px solid var(--line);
}
.text {
  display: block;
}
.text .value {
  white-space: pre-line;
}
.overridden :is(.caption, .value):first-child::after {
  content: '*';
}
</style>
