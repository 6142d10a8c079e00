<script setup lang="ts">
import type { Answer } from '@core/engine/character'
import type { Option } from '@core/character/sheet'
import { foldText } from '@core/reference/words'
import type { Question, Reply } from '@core/actions/model'
import type { NumberStyle } from '@core/rules/tables/number-style'
import { computed, ref } from 'vue'
import { YES_OR_NO } from '../build/sheet-fields'
import BaseButton from '../design/BaseButton.vue'
import { inBlocks } from '../design/in-blocks'
import LongList from '../design/LongList.vue'
import NumberBox from '../design/NumberBox.vue'

const MOST_DESCRIBED = 8
const BLOCK = 24
const OPTION_HEIGHT = 18

const { question } = defineProps<{
  question: Question & { kind: 'ask' | 'value' }
  numberStyle: NumberStyle
}>()
const emit = defineEmits<{ reply: [reply: Reply] }>()

const asked = computed(() => {
  if (question.kind === 'ask') return question
  const { field } = question
  const base = { hasDefault: false, prompt: undefined, description: field.description }
  if (field.kind === 'answer') return { ...field, ...base }
  return { ...base, input: 'number', options: [], answer: undefined }
})
const typed = ref<Answer>(asked.value.options.length > 0 ? '' : (asked.value.answer ?? ''))
const options = computed((): (Omit<Option, 'answer'> & { answer?: Answer })[] => {
  const { input, options: offered, hasDefault, answer } = asked.value
  if (input === 'tick') return YES_OR_NO
  return hasDefault && answer === undefined ? [{ label: 'None' }, ...offered] : offered
})
const isLong = computed(() => options.value.length > MOST_DESCRIBED)
const found = computed(() =>
  options.value.filter(
    ({ label }) => !isLong.value || foldText(label).includes(foldText(String(typed.value)).trim()),
  ),
)
const first = computed(
  () => found.value.find(({ answer }) => answer === asked.value.answer) ?? found.value[0],
)
</script>

<template>
  <h3>{{ asked.prompt ?? question.label }}</h3>
  <p class="field-description">{{ asked.description }}</p>
  <p v-if="question.kind === 'value'" class="field-description">
    The sheet does not have this yet. It is asked once, and kept.
  </p>
  <template v-if="asked.input === 'choice' || asked.input === 'tick'">
    <input
      v-if="isLong"
      v-model="typed"
      type="text"
      data-first
      aria-label="Find an option"
      placeholder="Type to find"
      @keydown.enter.prevent="first && emit('reply', { answer: first.answer })"
    />
    <LongList
      :key="String(typed)"
      v-slot="{ row }"
      :rows="inBlocks(found, BLOCK)"
      :height="(block) => block.length * OPTION_HEIGHT"
      role="group"
      :aria-label="question.label"
    >
      <div
        class="options"
        :class="{ packed: isLong || options.every(({ description }) => !description) }"
      >
        <button
          v-for="(option, index) in row"
          :key="index"
          type="button"
          :class="{ usual: asked.hasDefault && option.answer === asked.answer }"
          :data-first="option === first ? '' : undefined"
          :aria-label="option.label"
          :title="option.description"
          @click="emit('reply', { answer: option.answer })"
        >
          <b>{{ option.label }}</b>
          <span v-if="!isLong && option.description" class="field-description">
            {{ option.description }}
          </span>
        </button>
      </div></LongList
    >
  </template>
  <form
    v-else
    class="wrapping-row"
    @submit.prevent="emit('reply', typed === '' ? {} : { answer: typed })"
  >
    <NumberBox
      v-if="asked.input === 'number'"
      :label="question.label"
      :value="typeof typed === 'number' ? typed : undefined"
      class="grows"
      :number-style
      data-first
      :required="!asked.hasDefault"
      @type="typed = $event ?? ''"
    />
    <input
      v-else
      v-model="typed"
      class="grows"
      type="text"
      data-first
      :required="!asked.hasDefault"
      :aria-label="question.label"
    />
    <BaseButton type="submit" variant="primary">Next</BaseButton>
  </form>
</template>

<style scoped>
.long-list {
  max-height: 55vh;
}

.options {
  padding-bottom: var(--space-1);
  display: grid;
  gap: var(--space-1);
}

.packed {
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
}

.options button {
  display: grid;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-md);
  outline-offset: -1px;
}

.options button:hover {
  background: var(--surface-hover);
}

.options button.usual {
  border-color: var(--accent);
  background: var(--accent-soft);
}

b {
  font-weight: 560;
}
</style>
