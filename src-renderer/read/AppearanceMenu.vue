<script setup lang="ts">
import { AArrowDown, AArrowUp, ALargeSmall } from '@lucide/vue'
import { TEXT_SIZES, useAppearanceStore, type ColourScheme } from '../design/appearance-store'
import BasePopover from '../design/BasePopover.vue'
import IconButton from '../design/IconButton.vue'
import SegmentedChoice from '../design/SegmentedChoice.vue'

const themes: { value: ColourScheme; label: string }[] = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'system', label: 'System' },
]

const appearance = useAppearanceStore()
</script>

<template>
  <BasePopover align="end">
    <template #trigger><IconButton :icon="ALargeSmall" label="Theme and text size" /></template>
    <SegmentedChoice v-model="appearance.theme" label="Theme" :options="themes" />
    <div class="size spread-row">
      <IconButton
        :icon="AArrowDown"
        label="Smaller text"
        :disabled="appearance.textSize <= TEXT_SIZES.least"
        @click="appearance.resizeText(-1)"
      />
      <output>Text at {{ appearance.textSize }}%</output>
      <IconButton
        :icon="AArrowUp"
        label="Larger text"
        :disabled="appearance.textSize >= TEXT_SIZES.most"
        @click="appearance.resizeText(1)"
      />
    </div>
  </BasePopover>
</template>

<style scoped>
.size {
  margin-top: var(--space-2);
}
</style>
