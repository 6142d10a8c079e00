<script setup lang="ts" generic="Row">
import { useTemplateRef } from 'vue'
import { useLongList, type LongListHandle } from './use-long-list'

const { rows, height } = defineProps<{
  rows: Row[]
  /** A guess at a row's height in pixels. Rows may differ, and are measured once they show. */
  height: number | ((row: Row) => number)
}>()
/** The slot must give exactly one element, with no margin above or below it. */
defineSlots<{ default(slot: { row: Row; index: number }): unknown }>()

const scroller = useTemplateRef('scroller')
const list = useTemplateRef('list')
const { rendered, goTo } = useLongList({
  scroller: () => scroller.value,
  list: () => list.value,
  rows: () => rows,
  guessHeight: (row) => (typeof height === 'number' ? height : height(row)),
})

function isRendered(index: number): boolean {
  const { first, rows: shown } = rendered.value
  return index >= first && index < first + shown.length
}

defineExpose<LongListHandle>({ goTo, isRendered })
</script>

<!-- A scrolling list of any length. Its parent must limit its height. -->
<template>
  <div ref="scroller" class="long-list">
    <div class="list-spacer" :style="{ height: `${rendered.above}px` }" />
    <div ref="list">
      <template v-for="(row, at) in rendered.rows" :key="rendered.first + at">
        <slot :row :index="rendered.first + at" />
      </template>
    </div>
    <div class="list-spacer" :style="{ height: `${rendered.below}px` }" />
  </div>
</template>

<style scoped>
.long-list {
  overflow: hidden auto;
}
</style>
