<script setup lang="ts">
import { ref, useId } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import { useFault } from '../../use-fault'

export interface NameQuestion {
  title: string
  description: string
  label: string
  action: string
  suggestion: string
  /** What it throws is shown, and the question stays open. */
  answer(name: string): Promise<void>
}

const { question } = defineProps<{ question: NameQuestion }>()
const emit = defineEmits<{ close: [] }>()

const form = useId()
const name = ref(question.suggestion)
const { fault, showingFault } = useFault()
const busy = ref(false)

async function submit(): Promise<void> {
  busy.value = true
  await showingFault(async () => {
    await question.answer(name.value)
    emit('close')
  })
  busy.value = false
}
</script>

<template>
  <BaseDialog
    open
    :title="question.title"
    :description="question.description"
    @update:open="emit('close')"
  >
    <form :id="form" @submit.prevent="submit">
      <label
        >{{ question.label }} <input v-model="name" :aria-invalid="fault !== undefined"
      /></label>
      <p v-if="fault" role="alert">{{ fault }}</p>
    </form>
    <template #actions>
      <BaseButton @click="emit('close')">Cancel</BaseButton>
      <BaseButton variant="primary" type="submit" :form :disabled="busy || name.trim() === ''">
        {{ question.action }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
label {
  display: grid;
  gap: var(--space-1);
}

p {
  margin-top: var(--space-2);
  color: var(--danger);
}
</style>
