<script setup lang="ts">
import { useDraft } from './fields/use-draft'

const { value = undefined } = defineProps<{ value?: number }>()
const emit = defineEmits<{ type: [value: number | undefined] }>()

const { text, onInput, settle } = useDraft(
  () => String(value ?? ''),
  (typed) => emit('type', typed === '' ? undefined : Number(typed)),
)
</script>

<template>
  <input type="number" step="any" :value="text" @input="onInput" @blur="settle" />
</template>

<style scoped>
input {
  width: 4.5rem;
  font-variant-numeric: tabular-nums;
}
</style>
