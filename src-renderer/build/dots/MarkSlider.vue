<script setup lang="ts">
import DotMark from './DotMark.vue'
import type { DotSymbol } from './marks'

const { value, lowest, limit, highest, readonly } = defineProps<{
  label: string
  marks: DotSymbol[]
  value: number
  lowest: number
  /** Where End goes. */
  limit: number
  /** How far the other keys go, which may be past the limit. */
  highest: number
  readonly?: boolean
}>()
const emit = defineEmits<{ set: [value: number]; point: [value: number | undefined] }>()

function set(wanted: number): void {
  const next = Math.max(lowest, Math.min(highest, wanted))
  if (!readonly && next !== value) emit('set', next)
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return
  const byKey: Record<string, number> = {
    ArrowRight: value + 1,
    ArrowUp: value + 1,
    ArrowLeft: value - 1,
    ArrowDown: value - 1,
    Home: lowest,
    End: limit,
  }
  const wanted = /^\d$/.test(event.key) ? Number(event.key) : byKey[event.key]
  if (wanted === undefined) return
  event.preventDefault()
  set(wanted)
}
</script>

<template>
  <span
    class="mark-slider"
    role="slider"
    :tabindex="readonly ? -1 : 0"
    :aria-label="label"
    :aria-valuemin="lowest"
    :aria-valuemax="Math.max(limit, value)"
    :aria-valuenow="value"
    :aria-valuetext="`${value} of ${limit}`"
    :aria-readonly="readonly"
    @keydown="onKey"
    @pointerleave="emit('point', undefined)"
  >
    <DotMark
      v-for="({ shape, title }, index) in marks"
      :key="index"
      :shape
      :title
      :data-dot="index + 1"
      @click="set(index + 1 === value ? index : index + 1)"
      @pointerenter="emit('point', index + 1)"
    />
  </span>
</template>

<style>
.mark-slider {
  display: inline-flex;
  border-radius: var(--radius-md);
  outline-offset: 0;
  user-select: none;

  &:has(> :nth-child(11)) {
    flex-wrap: wrap;
  }

  > :nth-child(5n + 6) {
    margin-left: 0.4rem;
  }

  &[aria-readonly='false'] {
    cursor: pointer;

    > :hover::before {
      scale: 1.15;
    }

    /* What a click here would fill. */
    > :is([data-shape='empty'], [data-shape='box-empty']):is(:hover, :has(~ :hover))::before {
      border-color: var(--accent);
      background: var(--accent-soft);
    }

    > [data-shape='past-cap']:hover::before {
      background: var(--danger);
      scale: 0.6;
    }
  }
}
</style>
