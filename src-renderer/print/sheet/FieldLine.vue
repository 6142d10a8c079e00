<script setup lang="ts">
import { computed } from 'vue'
import FieldMark from './FieldMark.vue'
import WriteIn from './WriteIn.vue'
import type { LineField } from '@core/publish/sheet/fields'
import { markOf, rungText } from '@core/publish/sheet/mark'

const { field, pipSlot = 0 } = defineProps<{ field: LineField; pipSlot?: number }>()

const mark = computed(() => markOf(field))
const rung = computed(() => (field.kind === 'trait' ? rungText(field) : undefined))
</script>

<template>
  <WriteIn v-if="mark.kind === 'text'" :label="field.label" :text="mark.text" :path="field.path" />
  <div v-else class="line">
    <p class="leading">
      <span class="sheet-leader">{{ field.label }}</span>
      <FieldMark :mark :path="field.path" :pip-slot :overridden="field.override !== undefined" />
    </p>
    <p v-if="rung" class="sheet-rung">{{ rung }}</p>
  </div>
</template>

<style scoped>
.line {
  align-self: end;
  break-inside: avoid;
}
.leading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 1mm;
}
.sheet-leader {
  flex: 1 1 auto;
}
</style>
