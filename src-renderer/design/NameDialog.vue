<script setup lang="ts">
import { ref, useId } from 'vue'
import { useFault } from '../shell/use-fault'
import BaseButton from './BaseButton.vue'
import BaseDialog from './BaseDialog.vue'
import FaultNote from './FaultNote.vue'

export interface NameQuestion {
  title: string
  description: string
  label: string
  action: string
  suggestion: string
  /** What it throws is shown, and the question stays open. */
  answer(name: string): Promise<void> | void
}

const { question } = defineProps<{ question: NameQuestion }>()
const emit = defineEmits<{ close: [] }>()

const form = useId()
const name = ref(question.suggestion)
const { fault, busy, showingFault } = useFault()

async function submit(): Promise<void> {
  await showingFault(async () => {
    await question.answer(name.value)
    emit('close')
  })
}
</script>

<template>
  <BaseDialog :title="question.title" :description="question.description" @close="emit('close')">
    <form :id="form" class="tight-stack" @submit.prevent="submit">
      <label class="tight-stack"
        >{{ question.label }} <input v-model="name" :aria-invalid="fault !== undefined"
      /></label>
      <FaultNote v-if="fault">{{ fault }}</FaultNote>
    </form>
    <template #actions>
      <BaseButton @click="emit('close')">Cancel</BaseButton>
      <BaseButton variant="primary" type="submit" :form :disabled="busy || name.trim() === ''">
        {{ question.action }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>
