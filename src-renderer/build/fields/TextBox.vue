<script setup lang="ts">
import { useDraft } from './use-draft'

const { value } = defineProps<{ value: string; oneLine?: boolean }>()
const emit = defineEmits<{ type: [text: string] }>()

const { text, onInput } = useDraft(
  () => value,
  (typed) => emit('type', typed),
)
</script>

<template>
  <input v-if="oneLine" type="text" :value="text" @input="onInput" />
  <textarea v-else :value="text" @input="onInput" />
</template>

<style scoped>
textarea {
  display: block;
  width: 100%;
  padding: 0.4rem var(--space-2);
  resize: none;
  field-sizing: content;
}
</style>
