<script setup lang="ts">
import type { TraitField } from '@core/character/sheet'
import { computed } from 'vue'
import DotMark from './DotMark.vue'
import { dotCount, marksOf, type MarkShape } from './marks'

interface Key {
  shape: MarkShape
  text: string
}

const { traits } = defineProps<{ traits: TraitField[] }>()

const keys = computed(() => {
  const layers = traits.flatMap((trait) => trait.layers)
  const paid = (['spent', 'bought', 'ledger'] as const).map((shape) => {
    const budgets = new Set(layers.filter(({ kind }) => kind === shape).map(({ budget }) => budget))
    return { shape, text: [...budgets].join(', ') }
  })
  const count = Math.max(...traits.map(dotCount))
  const drawn = new Set(traits.flatMap((trait) => marksOf(trait, count).map(({ shape }) => shape)))
  const key = (shape: MarkShape, text: string): Key[] => (drawn.has(shape) ? [{ shape, text }] : [])
  const all = [
    ...key('free', 'Free'),
    ...paid,
    ...key('past-cap', 'Past the limit'),
    ...key('over-cap', 'Over the limit'),
  ]
  return all.filter(({ text }) => text !== '')
})
</script>

<template>
  <ul class="dot-legend soft-note" aria-label="What the dots mean">
    <li v-for="{ shape, text } in keys" :key="shape" class="flex-row">
      <DotMark :shape />{{ text }}
    </li>
  </ul>
</template>

<style scoped>
.dot-legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
}

li {
  gap: 2px;
}
</style>
