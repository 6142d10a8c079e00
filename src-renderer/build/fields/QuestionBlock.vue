<script setup lang="ts">
import type { AnswerField } from '@core/character/sheet'
import { computed } from 'vue'
import { useSubject } from '../subject'
import { useStanding } from '../use-standing'
import AnswerControl from './AnswerControl.vue'
import WaitingHint from '../WaitingHint.vue'

const { field } = defineProps<{ field: AnswerField; label: string }>()

const subject = useSubject()
const standing = useStanding(() => field.path)
const tag = computed(() => {
  if (standing.value === 'illegal') return 'Not allowed'
  if (field.answered) return undefined
  if (field.required) return 'Needed'
  return field.text === '' ? 'Optional' : 'Default'
})
</script>

<template>
  <div class="question-block">
    <header>
      <h3>{{ label }}</h3>
      <span v-if="tag" class="tag" :data-standing="standing === 'legal' ? undefined : standing">{{
        tag
      }}</span>
      <WaitingHint v-if="field.waitingFor" :field />
      <span class="actions">
        <button
          v-if="field.answered && field.input !== 'text'"
          type="button"
          class="text-link"
          :aria-label="`${field.required ? 'Clear' : 'Reset'} ${label}`"
          @click="subject.edit({ type: 'answer', path: field.path })"
        >
          {{ field.required ? 'Clear' : 'Reset' }}
        </button>
        <slot />
      </span>
    </header>
    <p class="field-description">{{ field.description }}</p>
    <AnswerControl class="control" :field :label />
  </div>
</template>

<style scoped>
header,
.actions {
  display: flex;
  align-items: baseline;
  gap: var(--space-2);
}

.actions {
  gap: var(--space-3);
  margin-left: auto;
}

.tag {
  color: var(--standing, var(--ink-faint));
  font-size: var(--text-sm);
}

.control {
  margin-top: var(--space-2);
}
</style>
