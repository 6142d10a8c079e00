<script setup lang="ts">
import { nextTick, ref, watch } from 'vue'

const { value } = defineProps<{ value: string; oneLine?: boolean }>()
const emit = defineEmits<{ type: [text: string] }>()

/**
 * Each key is stored at once. What is stored may be trimmed or clamped, and must not replace the
 * text while it is being typed; any other change, such as an undo, is shown.
 */
const text = ref(value)
let storing = false

watch(
  () => value,
  (stored) => storing || (text.value = stored),
)

function onInput(event: Event): void {
  text.value = (event.target as HTMLInputElement).value
  storing = true
  emit('type', text.value)
  void nextTick(() => (storing = false))
}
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
