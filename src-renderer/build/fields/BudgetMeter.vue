<script setup lang="ts">
import type { BudgetField } from '@core/character/sheet'
import { showAmount } from '@core/rules/show-value'
import { computed } from 'vue'
import { useInspect } from '../inspect/use-inspect'
import { useStanding } from '../use-standing'

const { field, label } = defineProps<{ field: BudgetField; label: string }>()

const inspect = useInspect()
const standing = useStanding(() => field.path)
const shown = (amount: number): string => showAmount(amount, field.numberStyle)
const verdict = computed(() => {
  if (field.left === undefined) return field.waitingFor ? `Needs ${field.waitingFor}` : 'No total'
  if (field.left === 0) return field.size === 0 ? 'None to spend' : 'All spent'
  return field.left > 0 ? `${shown(field.left)} left` : `${shown(-field.left)} over`
})
const figures = computed(() => {
  if (field.size === undefined) return ''
  return `${shown(field.spent)} of ${shown(field.size)}${field.override === undefined ? '' : '*'}`
})
/** Holds all the words that are shown, in their order, so that voice control finds the button. */
const spoken = computed(() => {
  const words = [field.fullLabel.endsWith(label) ? '' : label, figures.value, verdict.value]
  return `${field.fullLabel}: ${words.filter(Boolean).join('. ')}`
})
const tone = computed(() => {
  if (standing.value === 'waived') return 'waived'
  if (field.left === undefined || field.left > 0) return undefined
  return field.left < 0 ? 'illegal' : 'legal'
})
const filled = computed(() =>
  field.left === undefined || field.spent === 0 ? 0 : Math.min(1, field.spent / (field.size ?? 0)),
)
</script>

<template>
  <button
    type="button"
    class="budget-meter list-button"
    :data-standing="tone"
    :aria-label="spoken"
    aria-haspopup="dialog"
    @click="inspect.field(field, $event)"
  >
    <!-- The spaces keep the words apart for voice control. -->
    <span class="label truncated">{{ `${label} ` }}</span>
    <span class="bar"><span :style="{ scale: `${filled} 1` }" /></span>
    <span v-if="figures" class="figures">{{ `${figures} ` }}</span>
    <span class="verdict truncated">{{ verdict }}</span>
  </button>
</template>

<style scoped>
.budget-meter {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 2px var(--space-2);
  min-width: 6.5rem;
  outline-offset: -1px;
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
}

.label,
.bar {
  grid-column: 1 / -1;
}

.label {
  font-weight: 600;
}

.bar {
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line);
}

.bar span {
  display: block;
  height: 100%;
  background: var(--standing, var(--accent));
  transform-origin: left;
  transition: scale 0.12s;
}

.verdict {
  grid-area: 3 / 1;
  color: var(--standing, var(--ink-soft));
}

.figures {
  grid-area: 3 / 2;
  color: var(--ink-faint);
  white-space: nowrap;
}
</style>
