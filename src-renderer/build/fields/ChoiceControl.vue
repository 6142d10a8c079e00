<script setup lang="ts">
import type { Answer } from '@core/engine/character'
import type { AnswerField } from '@core/character/sheet'
import { ListFilter, X } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import IconButton from '../../design/IconButton.vue'
import OptionBrowser from './OptionBrowser.vue'

const MOST_CARDS = 6
/** A drop-down renders all its options, so a longer choice is made in the option browser alone. */
const MOST_IN_DROP_DOWN = 200
const LETTERS_IN_SEGMENTS = { compact: 12, roomy: 56 }

const { field, compact } = defineProps<{
  field: AnswerField
  label: string
  compact?: boolean
  /** Set where no header offers to clear the answer. */
  clearable?: boolean
}>()
const emit = defineEmits<{ choose: [answer: Answer | undefined] }>()

const group = useId()
const isBrowsing = ref(false)
const chosen = computed(() => field.options.findIndex(({ answer }) => answer === field.answer))
const form = computed(() => {
  const { options } = field
  if (options.length === 0 || options.length > MOST_CARDS) return 'select'
  if (!compact && options.some(({ description }) => description)) return 'cards'
  const letters = options.map(({ label }) => label).join('').length
  return letters <= LETTERS_IN_SEGMENTS[compact ? 'compact' : 'roomy'] ? 'segments' : 'select'
})
const isCatalogue = computed(
  () => field.options.length > MOST_CARDS && field.options.some(({ description }) => description),
)
const unchosenText = computed(() => {
  if (field.options.length === 0) return 'Nothing to choose from yet'
  return field.required ? 'Choose…' : 'None'
})
const chosenText = computed(() => field.options[chosen.value]?.label ?? unchosenText.value)

function onSelect(event: Event): void {
  emit('choose', field.options[Number((event.target as HTMLSelectElement).value)]?.answer)
}
</script>

<template>
  <div v-if="form === 'select'" class="select">
    <template v-if="field.options.length > MOST_IN_DROP_DOWN">
      <BaseButton
        :icon="ListFilter"
        :class="{ unchosen: chosen < 0 }"
        :aria-label="`${label}: ${chosenText}`"
        aria-haspopup="dialog"
        @click="isBrowsing = true"
      >
        <span class="truncated">{{ chosenText }}</span>
      </BaseButton>
      <IconButton
        v-if="clearable && field.answered"
        small
        :icon="X"
        :label="`Clear ${label}`"
        @click="emit('choose', undefined)"
      />
    </template>
    <template v-else>
      <select
        :aria-label="label"
        :value="chosen"
        :class="{ unchosen: chosen < 0 }"
        @change="onSelect"
      >
        <option v-if="chosen < 0 || field.answered" :value="-1">{{ unchosenText }}</option>
        <option
          v-for="(option, index) in field.options"
          :key="index"
          :value="index"
          :title="option.description"
        >
          {{ option.label }}
        </option>
      </select>
      <IconButton
        v-if="isCatalogue"
        small
        :icon="ListFilter"
        :label="`Browse ${label}`"
        aria-haspopup="dialog"
        @click="isBrowsing = true"
      />
    </template>
    <OptionBrowser
      v-if="isBrowsing"
      :field
      @choose="emit('choose', $event)"
      @close="isBrowsing = false"
    />
    <p v-if="!compact" class="description field-description">
      {{ field.options[chosen]?.description }}
    </p>
  </div>
  <div v-else role="radiogroup" :class="form" :aria-label="label">
    <label v-for="(option, index) in field.options" :key="option.label">
      <input
        type="radio"
        :name="group"
        :aria-label="option.label"
        :aria-description="option.description"
        :checked="index === chosen"
        @change="emit('choose', option.answer)"
      />
      <b>{{ option.label }}</b>
      <span v-if="form === 'cards'" class="description field-description">{{
        option.description
      }}</span>
    </label>
    <IconButton
      v-if="clearable"
      class="clear"
      :class="{ idle: !field.answered }"
      small
      :icon="X"
      :label="`Clear ${label}`"
      @click="emit('choose', undefined)"
    />
  </div>
</template>

<style scoped>
.select {
  display: grid;
  grid-template-columns: minmax(0, max-content) 1fr;
  align-items: center;
  justify-items: start;
  gap: var(--space-1);
}

.select .description {
  grid-column: 1 / -1;
}

select,
.select > button {
  max-width: 100%;
}

.select .unchosen {
  color: var(--ink-faint);
}

option {
  color: var(--ink);
}

label {
  position: relative;
  border: 1px solid var(--line-strong);
  background: var(--surface-raised);
  cursor: pointer;
}

label:hover {
  z-index: 1;
  border-color: var(--accent);
}

label:has(:focus-visible) {
  z-index: 1;
  outline: var(--focus-ring);
  outline-offset: 2px;
}

b {
  font-weight: 600;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
  gap: var(--space-2);
}

.cards label {
  display: grid;
  grid-template-columns: auto 1fr;
  align-content: start;
  align-items: center;
  gap: 2px var(--space-2);
  padding: var(--space-2) var(--space-3) var(--space-3);
  border-radius: var(--radius-md);
}

.cards input {
  margin: 0;
  outline: none;
}

.cards .description {
  grid-column: 1 / -1;
}

.cards label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.segments {
  display: inline-flex;
  align-items: center;
}

.clear {
  margin-left: var(--space-1);
}

.idle {
  visibility: hidden;
}

.segments label {
  margin-left: -1px;
  padding: 0.2rem 0.7rem;
}

.segments label:first-child {
  margin-left: 0;
  border-radius: var(--radius-md) 0 0 var(--radius-md);
}

.segments label:last-of-type {
  border-start-end-radius: var(--radius-md);
  border-end-end-radius: var(--radius-md);
}

.segments input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: inherit;
}

.segments label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
