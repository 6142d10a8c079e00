<script setup lang="ts">
import type { TraitField } from '@core/character/sheet'
import { Coins, Info } from '@lucide/vue'
import { computed } from 'vue'
import { useSubject } from '../subject'
import IconButton from '../../design/IconButton.vue'
import { useBuildStore } from '../build-store'
import NumberBox from '../../design/NumberBox.vue'
import NumberButton from '../inspect/NumberButton.vue'
import { useInspect } from '../inspect/use-inspect'
import DotMark from './DotMark.vue'
import MarkSlider from './MarkSlider.vue'
import { dotCount, marksOf, MOST_DOTS, paidLayers, traitForm } from './marks'

const { field, columns = 0 } = defineProps<{
  field: TraitField
  label: string
  /** Draw at least this many dots, to line up with other rows. */
  columns?: number
}>()
const emit = defineEmits<{ point: [rating: number | undefined] }>()

const subject = useSubject()
const build = useBuildStore()
const inspect = useInspect()
const form = computed(() => traitForm(field))
const marks = computed(() => marksOf(field, Math.max(columns, dotCount(field))))
const choosesPayment = computed(() => subject.payByHand && paidLayers(field).length > 0)

function rate(rating: number): void {
  subject.edit({ type: 'rate', path: field.path, rating })
}

function typeRating(rating: number | undefined): void {
  if (rating === undefined) return
  subject.type({ type: 'rate', path: field.path, rating })
}

function openPayment(event: Event): void {
  if (!choosesPayment.value) return
  event.preventDefault()
  const dot = Number((event.target as HTMLElement).dataset.dot)
  build.paying = {
    anchor: event.currentTarget as HTMLElement,
    trait: field,
    dot: dot > field.start && dot <= field.rating ? dot : undefined,
  }
}
</script>

<template>
  <span class="trait-control" :data-path="field.path">
    <MarkSlider
      v-if="form === 'dots'"
      :label
      :marks
      :value="field.rating"
      :lowest="field.start"
      :limit="field.cap ?? marks.length"
      :highest="MOST_DOTS"
      :readonly="!field.editable"
      :aria-haspopup="choosesPayment ? 'menu' : undefined"
      aria-keyshortcuts="?"
      @set="rate"
      @point="emit('point', $event)"
      @contextmenu="openPayment"
      @keydown.enter="openPayment"
      @keydown="$event.key === '?' && inspect.field(field, $event)"
    />
    <template v-else-if="field.editable || form === 'tick'">
      <IconButton
        v-if="choosesPayment"
        small
        :icon="Coins"
        :label="`Choose what pays for ${label}`"
        aria-haspopup="menu"
        @click="openPayment"
      />
      <input
        v-if="form === 'tick'"
        type="checkbox"
        :aria-label="label"
        :checked="field.rating > 0"
        :disabled="!field.editable || field.start > 0"
        @change="rate(field.rating > 0 ? 0 : 1)"
      />
      <NumberBox
        v-else
        eager
        is-whole
        :label
        :value="field.rating"
        :least="field.start"
        @type="typeRating"
      />
    </template>
    <NumberButton
      :field
      :label
      :text="String(field.rating)"
      :tabindex="form === 'dots' && field.editable ? -1 : undefined"
    >
      <DotMark v-if="form === 'tick' && field.rating > 0 && marks[0]" :shape="marks[0].shape" />
      <Info
        v-else-if="form !== 'dots' && field.editable && field.override === undefined"
        aria-hidden="true"
      />
    </NumberButton>
  </span>
</template>

<style scoped>
.trait-control {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
}

[type='checkbox'] {
  width: 1rem;
  height: 1rem;
}
</style>
