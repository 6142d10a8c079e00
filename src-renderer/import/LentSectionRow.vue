<script setup lang="ts">
import type { BorrowingPlan } from '@core/writing/import/model'
import { computed } from 'vue'
import { counted } from '../design/counted'

const { parcel, sections } = defineProps<{
  parcel: BorrowingPlan['parcels'][number]
  sections: BorrowingPlan['sections']
}>()
const taker = defineModel<string | undefined>({ required: true })

const brings = computed(() =>
  Object.entries(parcel.counts)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(', '),
)
const excerpt = computed(
  () =>
    sections.find(({ id }) => id === taker.value)?.excerpt ??
    'At the end of your book, in the other book’s words.',
)
</script>

<template>
  <div class="parcel">
    <strong class="truncated">{{ parcel.title }}</strong>
    <select v-model="taker" :aria-label="parcel.title" :class="{ unplaced: !taker }">
      <option :value="undefined">Appendix</option>
      <option v-for="{ id, title, depth } in sections" :key="id" :value="id">
        {{ id === taker ? title : '\u2003'.repeat(depth - 1) + title }}
      </option>
    </select>
    <small class="truncated faint-note">{{ brings }}</small>
    <small class="truncated faint-note">{{ excerpt }}</small>
  </div>
</template>

<style scoped>
.parcel {
  --control-height: 1.75rem;
  align-items: center;
}

strong {
  font: 600 1rem / 1.35 var(--font-text);
}

small {
  padding-top: 2px;
}

.unplaced {
  color: var(--ink-faint);
  font-style: italic;
}
</style>
