<script setup lang="ts">
import type { TraitField } from '@core/character/sheet'
import { computed } from 'vue'
import DotMark from './DotMark.vue'
import { dotCount, marksOf, type MarkShape } from './marks'

const { traits } = defineProps<{ traits: TraitField[] }>()

const keys = computed(() => {
  const layers = traits.flatMap((trait) => trait.layers)
  const paid = (['spent', 'bought', 'ledger'] as const).map((shape) => {
    const budgets = new Set(layers.filter(({ kind }) => kind === shape).map(({ budget }) => budget))
    return { shape, text: [...budgets].join(', ') }
  })
  const over = traits.some((trait) =>
    marksOf(trait, dotCount(trait)).some(({ shape }) => shape === 'over-cap'),
  )
  const all: { shape: MarkShape; text: string }[] = [
    { shape: 'free', text: 'Free' },
    ...paid,
    { shape: over ? 'over-cap' : 'past-cap', text: 'Past the limit' },
  ]
  return all.filter(({ text }) => text !== '')
})
</script>

<template>
  <ul class="dot-legend" aria-label="What the dots mean">
    <li v-for="{ shape, text } in keys" :key="shape"><DotMark :shape />{{ text }}</li>
  </ul>
</template>

<style scoped>
.dot-legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  color: var(--ink-soft);
  font-size: var(--text-sm);
}

li {
  display: flex;
  align-items: center;
  gap: 2px;
}
</style>
