<script setup lang="ts" generic="Row">
import { computed, useId, useTemplateRef, watch } from 'vue'
import LongList from './LongList.vue'
import type { LongListHandle } from './use-long-list'

const { rows, current, height } = defineProps<{
  label: string
  rows: Row[]
  current: Row | undefined
  /** Of each row, in pixels. */
  height: number
}>()
const emit = defineEmits<{
  /** `quietly` is true when the arrow keys moved the choice, and not a click or Enter. */
  choose: [row: Row, quietly: boolean]
}>()
defineSlots<{ default(slot: { row: Row; index: number }): unknown }>()

const id = useId()
const at = computed(() => (current === undefined ? -1 : rows.indexOf(current)))
const list = useTemplateRef<LongListHandle>('list')

function onKey(event: KeyboardEvent): void {
  const targets: Record<string, number> = {
    ArrowDown: at.value + 1,
    ArrowUp: at.value - 1,
    Home: 0,
    End: rows.length - 1,
    Enter: at.value,
  }
  const row = event.altKey ? undefined : rows[targets[event.key] ?? -1]
  if (row === undefined) return
  event.preventDefault()
  emit('choose', row, event.key !== 'Enter')
}

watch([at, list], () => list.value?.goTo(at.value), { flush: 'post' })
</script>

<!-- A long list in which one row is chosen, by click or by the arrow keys. -->
<template>
  <LongList
    ref="list"
    v-slot="{ row, index }"
    :rows
    :height
    class="row-list"
    role="listbox"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="list?.isRendered(at) ? `${id}-${at}` : undefined"
    @keydown="onKey"
  >
    <div
      :id="`${id}-${index}`"
      class="row"
      role="option"
      :aria-selected="index === at"
      :aria-posinset="index + 1"
      :aria-setsize="rows.length"
      :style="{ height: `${height}px` }"
      @click="emit('choose', row, false)"
    >
      <slot :row :index />
    </div>
  </LongList>
</template>

<style scoped>
.row-list {
  padding: 0 var(--space-2);
  outline: none;
}

.row {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  padding: 0 var(--space-2);
  border-radius: var(--radius-md);
  color: var(--ink-soft);
  cursor: pointer;
  user-select: none;
}

.row:hover {
  background: var(--surface-hover);
}

.row[aria-selected='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}

.row-list:focus-visible .row[aria-selected='true'],
.row-list:focus-visible:not([aria-activedescendant]) {
  outline: var(--focus-ring);
  outline-offset: -2px;
}
</style>
