<script setup lang="ts">
import { computed } from 'vue'
import type { Pips } from '@core/print/mark'
import { PIP_SIZE, pipOffset } from './measure'

const { pips } = defineProps<{ pips: Pips }>()

const size = computed(() => PIP_SIZE[pips.shape])
/** Each five is its own drawing, so that a run too long for its column wraps between fives. */
const fives = computed(() =>
  Array.from({ length: Math.ceil(pips.count / 5) }, (_, five) =>
    Array.from({ length: Math.min(5, pips.count - five * 5) }, (_, index) => ({
      x: pipOffset(pips.shape, index),
      filled: five * 5 + index + 1 <= pips.filled,
      allowed: five * 5 + index < pips.allowed,
    })),
  ),
)
</script>

<template>
  <span class="pips sheet-pips">
    <svg
      v-for="(five, place) in fives"
      :key="place"
      aria-hidden="true"
      :width="`${pipOffset(pips.shape, five.length - 1) + size}mm`"
      :height="`${size}mm`"
      :viewBox="`0 0 ${pipOffset(pips.shape, five.length - 1) + size} ${size}`"
    >
      <g v-for="pip in five" :key="pip.x" :transform="`translate(${pip.x})`">
        <template v-if="pips.shape === 'square'">
          <rect x="0.15" y="0.15" width="2.7" height="2.7" rx="0.25" />
          <path v-if="pip.filled" class="tick" d="M0.7 1.55 1.3 2.2 2.35 0.8" />
        </template>
        <circle
          v-else-if="pip.allowed"
          :class="{ filled: pip.filled }"
          cx="1.3"
          cy="1.3"
          r="1.15"
        />
        <path v-else class="excess" d="M1.3 0 2.6 1.3 1.3 2.6 0 1.3z" />
      </g>
    </svg>
  </span>
</template>

<style scoped>
.pips {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8mm 1.25mm;
}
svg {
  overflow: visible;
  fill: none;
  stroke: var(--ink);
  stroke-width: 0.2;
}
.filled {
  fill: var(--ink);
}
.excess {
  fill: var(--accent);
  stroke: none;
}
.tick {
  stroke-width: 0.42;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
