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
const rung = computed(() => trait?.rungs.find((one) => one.rating === rating.value))
</script>

<template>
  <div class="row-label">
    <span class="name">{{ label }}</span>
    <p class="field-description">{{ description }}</p>
    <p v-if="trait?.rungs.length" class="rung truncated" :title="rung?.text">
      <template v-if="rung"
        ><b>At {{ rating }}:</b> {{ rung.text }}</template
      >
      <template v-else>Point at a dot to see what it gives.</template>
    </p>
  </div>
</template>

<style scoped>
.row-label {
  display: grid;
  font-weight: 400;
  text-align: start;
}

.name:has(~ p:not(:empty)) {
  font-weight: 600;
}

/* One line, so that the dots do not move as the pointer crosses them. */
.rung {
  color: var(--accent);
  font-size: var(--text-sm);
}
</style>
