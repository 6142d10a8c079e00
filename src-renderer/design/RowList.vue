<script setup lang="ts" generic="Row">
import { useVirtualList } from '@vueuse/core'
import { computed, useId, watch } from 'vue'

const { rows, current, height } = defineProps<{
  label: string
  rows: Row[]
  current: Row | undefined
  /** Of each row, in pixels. */
  height: number
}>()
const emit = defineEmits<{
  /** `quietly` is true while she is only looking through the list with the arrow keys. */
  choose: [row: Row, quietly: boolean]
}>()
defineSlots<{ default(slot: { row: Row; index: number }): unknown }>()

const id = useId()
const at = computed(() => (current === undefined ? -1 : rows.indexOf(current)))
// Each row is boxed in a function, or the list would hand back a reactive proxy that equals no row.
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => rows.map((row) => () => row)),
  { itemHeight: height, overscan: 8 },
)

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

watch(
  [at, containerProps.ref],
  ([index, box]) => {
    if (!box || index < 0) return
    const top = index * height
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + height - box.clientHeight))
  },
  { flush: 'post' },
)
</script>

<!-- Renders only the rows in view, since a book may have thousands. -->
<template>
  <div
    v-bind="containerProps"
    class="row-list"
    role="listbox"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="list.some(({ index }) => index === at) ? `${id}-${at}` : undefined"
    @keydown="onKey"
  >
    <div v-bind="wrapperProps">
      <div
        v-for="{ data, index } in list"
        :id="`${id}-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === at"
        :aria-posinset="index + 1"
        :aria-setsize="rows.length"
        :style="{ height: `${height}px` }"
        @click="emit('choose', data(), false)"
      >
        <slot :row="data()" :index />
      </div>
    </div>
  </div>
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
