<script setup lang="ts">
import type { LeafField } from '../sheet-fields'
import { useStanding } from '../use-standing'
import { useInspect } from './use-inspect'

const { field } = defineProps<{ field: LeafField; label: string; text: string }>()

const inspect = useInspect()
const standing = useStanding(() => field.path)
</script>

<template>
  <button
    type="button"
    class="number-button"
    :class="{ zero: text === '0' }"
    :data-standing="
      field.override !== undefined ? 'waived' : standing === 'legal' ? undefined : standing
    "
    :title="field.override === undefined ? 'Show the working' : `Overridden: ${field.override}`"
    :aria-label="`${label}: ${text}. Show the working`"
    aria-haspopup="dialog"
    @click="inspect.field(field, $event)"
  >
    <slot>{{ text }}{{ field.override === undefined ? '' : '*' }}</slot>
  </button>
</template>

<style scoped>
.number-button {
  display: inline-grid;
  place-items: center;
  min-width: 1.5rem;
  min-height: 1.5rem;
  padding-inline: var(--space-1);
  border-radius: var(--radius-sm);
  outline-offset: 0;
  color: var(--standing, var(--ink));
  font-weight: 650;
  font-variant-numeric: tabular-nums;
  text-align: center;
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 3px;
}

.zero,
.number-button:has(.lucide) {
  color: var(--standing, var(--ink-faint));
  font-weight: 400;
}

.number-button:hover {
  background: var(--accent-soft);
}
</style>
