<script setup lang="ts">
import type { TraitField } from '@core/character/sheet'
import { computed } from 'vue'

const { trait = undefined, pointed = undefined } = defineProps<{
  label: string
  description?: string
  trait?: TraitField
  /** The rating under the pointer, whose rung is shown in place of the present one. */
  pointed?: number
}>()

const rating = computed(() => pointed ?? trait?.rating)
</script>

<template>
  <div class="row-label">
    <span class="name">{{ label }}</span>
    <p class="field-description">{{ description }}</p>
    <div v-if="trait?.rungs.length" class="rungs">
      <p v-for="rung in trait.rungs" :key="rung.rating" :class="{ idle: rung.rating !== rating }">
        <b>At {{ rung.rating }}:</b> {{ rung.text }}
      </p>
      <p v-if="!trait.rungs.some((rung) => rung.rating === rating)">
        Point at a dot to see what it gives.
      </p>
    </div>
  </div>
</template>

<style scoped>
.row-label {
  display: grid;
  font-weight: 400;
  text-align: start;
}

.name:has(~ :not(:empty)) {
  font-weight: 600;
}

.rungs {
  display: grid;
  color: var(--accent);
  font-size: var(--text-sm);
}

/* All in one cell, so that the row keeps its height as the pointer crosses the dots. */
.rungs p {
  grid-area: 1 / 1;
}

.idle {
  visibility: hidden;
}
</style>
