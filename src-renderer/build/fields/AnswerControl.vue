<script setup lang="ts">
import type { Answer } from '@core/engine/character'
import type { AnswerField } from '@core/character/sheet'
import { useSubject } from '../subject'
import ChoiceControl from './ChoiceControl.vue'
import NumberBox from '../../design/NumberBox.vue'
import TextBox from './TextBox.vue'
import { YES_OR_NO } from '../sheet-fields'

const { field } = defineProps<{ field: AnswerField; label: string; compact?: boolean }>()

const subject = useSubject()

function choose(answer: Answer | undefined): void {
  subject.edit({ type: 'answer', path: field.path, answer })
}

function type(answer: Answer | undefined): void {
  subject.type({ type: 'answer', path: field.path, answer: answer === '' ? undefined : answer })
}
</script>

<template>
  <div :data-path="field.path">
    <ChoiceControl
      v-if="field.input === 'choice'"
      :field
      :label
      :compact
      :clearable="compact"
      @choose="choose"
    />
    <TextBox
      v-else-if="field.input === 'text'"
      :aria-label="label"
      :value="field.answered ? String(field.answer) : ''"
      :placeholder="field.answered ? undefined : field.text"
      @type="type"
    />
    <NumberBox
      v-else-if="field.input === 'number'"
      eager
      :label
      :number-style="field.numberStyle"
      :value="typeof field.answer === 'number' ? field.answer : undefined"
      @type="type"
    />
    <!-- With no default, "no" is an answer too, and must be told from none. -->
    <ChoiceControl
      v-else-if="field.required || !compact"
      :field="{ ...field, options: YES_OR_NO }"
      :label
      compact
      :clearable="compact"
      @choose="choose"
    />
    <input
      v-else
      type="checkbox"
      :aria-label="label"
      :checked="field.answer === true"
      @change="choose(field.answer !== true)"
    />
  </div>
</template>
