<script setup lang="ts">
import type { Chances } from '@core/engine/odds'
import { formatPercent } from '@core/common/exact'
import { computed } from 'vue'

const MOST_COLUMNS = 6
const WORTH_SHOWING = 0.02

const { chances } = defineProps<{ chances: Chances[] }>()

/** Evenly spread over the scores that are neither sure nor out of reach. */
const shown = computed(() => {
  const open = chances.filter(
    ({ atLeast }) => atLeast < 1 - WORTH_SHOWING && atLeast > WORTH_SHOWING,
  )
  const stride = Math.ceil(open.length / MOST_COLUMNS)
  return open.filter((_, index) => index % stride === 0)
})
</script>

<template>
  <ol v-if="shown.length > 0" class="chance-chart" aria-label="The chance of each score or more">
    <li
      v-for="{ score, atLeast } in shown"
      :key="score"
      :style="{ '--chance': `${atLeast * 100}%` }"
    >
      <b>{{ score }}+</b> {{ formatPercent(atLeast) }}
    </li>
  </ol>
</template>

<style scoped>
.chance-chart {
  display: flex;
  gap: 2px;
}

li {
  display: grid;
  flex: 1;
  padding-block: var(--space-1);
  border-radius: var(--radius-sm);
  background: linear-gradient(to top, var(--accent-soft) var(--chance), transparent 0);
  box-shadow: inset 0 0 0 1px var(--line);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  text-align: center;
}

b {
  color: var(--ink);
  font-size: var(--text-sm);
}
</style>
