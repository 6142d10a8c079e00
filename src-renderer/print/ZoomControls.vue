<script setup lang="ts">
import { MoveHorizontal, RectangleVertical, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '../design/IconButton.vue'
import type { Zoom } from './PdfPreview.vue'

const STEPS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3]

const { magnification } = defineProps<{ magnification: number }>()
const zoom = defineModel<Zoom>({ required: true })

const smaller = computed(() => STEPS.findLast((step) => step < magnification - 0.01))
const larger = computed(() => STEPS.find((step) => step > magnification + 0.01))
</script>

<template>
  <div class="zoom flex-row" role="group" aria-label="Zoom">
    <IconButton
      :icon="ZoomOut"
      label="Zoom out"
      :disabled="!smaller"
      @click="zoom = smaller ?? zoom"
    />
    <span class="percent soft-note">{{ Math.round(magnification * 100) }}%</span>
    <IconButton :icon="ZoomIn" label="Zoom in" :disabled="!larger" @click="zoom = larger ?? zoom" />
    <IconButton
      :icon="MoveHorizontal"
      label="Fit the width"
      :aria-pressed="zoom === 'width'"
      @click="zoom = 'width'"
    />
    <IconButton
      :icon="RectangleVertical"
      label="Fit the page"
      :aria-pressed="zoom === 'page'"
      @click="zoom = 'page'"
    />
  </div>
</template>

<style scoped>
.zoom {
  gap: 2px;
}

.percent {
  width: 2.6rem;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
