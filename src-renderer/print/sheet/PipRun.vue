<script setup lang="ts">
import { computed } from 'vue'
import type { Pips } from '@core/publish/sheet/mark'
import { PIP_SIZE, pipOffset, pipsWidth } from './measure'

const { pips } = defineProps<{ pips: Pips }>()

/** Each is drawn from the pip's top left corner. */
const SHAPES = {
  circle: 'm.15 1.3a1.15 1.15 0 0 0 2.3 0a1.15 1.15 0 0 0-2.3 0z',
  square: 'm.4.15h2.2q.25 0 .25.25v2.2q0 .25-.25.25h-2.2q-.25 0-.25-.25v-2.2q0-.25.25-.25z',
  tick: 'm.7 1.55.6.65 1.05-1.4',
  excess: 'm1.3 0 1.3 1.3-1.3 1.3-1.3-1.3z',
}

const size = computed(() => PIP_SIZE[pips.shape])

/** The classes and the shapes that draw a pip. */
function strokesOf(index: number): [style: string, shape: string][] {
  const isFilled = index + 1 <= pips.filled
  if (pips.shape === 'square') {
    return isFilled
      ? [
          ['square', SHAPES.square],
          ['tick', SHAPES.tick],
        ]
      : [['square', SHAPES.square]]
  }
  if (index >= pips.allowed) return [['dot excess', SHAPES.excess]]
  return [[isFilled ? 'dot filled' : 'dot', SHAPES.circle]]
}

/**
 * Each five is its own drawing, so that a run too long for its column wraps between fives. Like
 * pips share a path, since an element for each would be half of all that a sheet lays out.
 */
const fives = computed(() =>
  Array.from({ length: Math.ceil(pips.count / 5) }, (_, five) => {
    const count = Math.min(5, pips.count - five * 5)
    const paths: Record<string, string> = {}
    for (let index = 0; index < count; index++) {
      for (const [style, shape] of strokesOf(five * 5 + index)) {
        paths[style] = `${paths[style] ?? ''}M${pipOffset(pips.shape, index)} 0${shape}`
      }
    }
    return { count, paths, width: pipsWidth({ shape: pips.shape, count }) }
  }),
)
</script>

<template>
  <span class="pips sheet-pips" :data-shape="pips.shape">
    <svg
      v-for="({ count, paths, width }, place) in fives"
      :key="place"
      aria-hidden="true"
      :data-count="count"
      :width="`${width}mm`"
      :height="`${size}mm`"
      :viewBox="`0 0 ${width} ${size}`"
    >
      <path v-for="(d, style) in paths" :key="style" :class="style" :d />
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
