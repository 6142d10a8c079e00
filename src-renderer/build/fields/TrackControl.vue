<script setup lang="ts">
import type { TrackField } from '@core/character/sheet'
import { showAmount } from '@core/rules/show-value'
import { Info } from '@lucide/vue'
import { computed } from 'vue'
import { useSubject } from '../subject'
import type { DotSymbol } from '../dots/marks'
import MarkSlider from '../dots/MarkSlider.vue'
import NumberButton from '../inspect/NumberButton.vue'
import TrackBox from './TrackBox.vue'

const MOST_BOXES = 20

const { field } = defineProps<{ field: TrackField; label: string }>()

const subject = useSubject()
const boxes = computed(() =>
  field.isMoney || field.minimum < 0 || field.maximum === undefined || field.maximum > MOST_BOXES
    ? undefined
    : Array.from({ length: field.maximum }, (_, index): DotSymbol => ({
        shape: index < field.current ? 'box-full' : 'box-empty',
      })),
)
</script>

<template>
  <span class="track-control" :data-path="field.path">
    <MarkSlider
      v-if="boxes"
      :label
      :marks="boxes"
      :value="field.current"
      :lowest="field.minimum"
      :limit="boxes.length"
      :highest="boxes.length"
      @set="subject.edit({ type: 'track', path: field.path, current: $event })"
    />
    <template v-else>
      <TrackBox
        eager
        :aria-label="label"
        :track="field"
        @set="subject.type({ type: 'track', path: field.path, current: $event })"
      />
      <template v-if="field.maximum !== undefined">of</template>
    </template>
    <NumberButton
      :field
      :label
      :text="showAmount(field.maximum ?? field.current, field.numberStyle)"
      ><Info v-if="field.maximum === undefined" aria-hidden="true"
    /></NumberButton>
  </span>
</template>

<style scoped>
.track-control {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
}

.track-box {
  width: 5rem;
}
</style>
