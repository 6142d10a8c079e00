<script setup lang="ts">
import { computed } from 'vue'

const { bookId } = defineProps<{ bookId: string }>()

/** A rosette whose petals follow from the book's id, so that each game has its own. */
const angles = computed(() => {
  const petals = 6 + ([...bookId].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 5)
  return Array.from({ length: petals }, (_, petal) => (360 * petal) / petals)
})
</script>

<template>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="48.5" stroke-width="1.8" />
    <circle r="45" />
    <g v-for="angle in angles" :key="angle" :transform="`rotate(${angle})`">
      <path d="M0-9C13-18 15-31 0-45-15-31-13-18 0-9z" />
      <path class="solid" d="M0-14C5-20 6-28 0-37-6-28-5-20 0-14z" />
      <circle class="solid" cy="-38" r="2" :transform="`rotate(${180 / angles.length})`" />
    </g>
    <circle r="9" />
    <circle class="solid" r="5" />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke: var(--accent);
  stroke-width: 0.8;
}
.solid {
  fill: var(--solid);
  stroke: var(--accent);
  stroke-width: 0.4;
}
</style>
