<script setup lang="ts">
import { readTypedNumber, steppedNumber, whyRefused } from '@core/character/typed-numbers'
import { showAmount } from '@core/rules/show-value'
import type { NumberStyle } from '@core/rules/tables/number-style'
import { nextTick, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { useNoticeStore } from '../shell/notice-store'

const props = defineProps<{
  label: string
  /** Absent while the box is empty. */
  value?: number
  numberStyle?: NumberStyle
  /** Where the down arrow stops. */
  least?: number
  isWhole?: boolean
  /** Each key is stored, so text that is refused puts back the old value. Otherwise it gives NaN. */
  eager?: boolean
}>()
const emit = defineEmits<{ type: [value: number | undefined] }>()

const notices = useNoticeStore()
const box = useTemplateRef('box')
/** `from` is the value at the first key. */
const draft = ref<{ text: string; from?: number; fault?: string }>()
let isTyping = false

// What is stored may be clamped, and must not be put back under her fingers. An undo must show.
watch(
  () => props.value,
  () => isTyping || (draft.value = undefined),
)
watchEffect(() => box.value?.setCustomValidity(draft.value?.fault ?? ''))

function read(text: string): number | string | undefined {
  if (text.trim() === '') return undefined
  const number = readTypedNumber(props.label, text, props.numberStyle)
  if (typeof number === 'string' || !props.isWhole) return number
  return whyRefused(props.label, number, { isWhole: true }) ?? number
}

function onInput(event: Event): void {
  const text = (event.target as HTMLInputElement).value
  const { from } = draft.value ?? { from: props.value }
  const entry = read(text)
  const isRefused = typeof entry === 'string'
  draft.value = { text, from, fault: isRefused ? entry : undefined }
  isTyping = true
  const value = !isRefused ? entry : props.eager ? from : NaN
  if (!Object.is(value, props.value)) emit('type', value)
  void nextTick(() => (isTyping = false))
}

function finish(): void {
  if (!props.eager) return
  if (draft.value?.fault) notices.show(`${draft.value.fault} It stays as it was.`)
  draft.value = undefined
}

function step(change: number): void {
  draft.value = undefined
  emit('type', Math.max(props.least ?? -Infinity, steppedNumber(props.value || 0, change)))
}
</script>

<!-- The browser's own number box drops keys without a word, so that 1/8 becomes 18. -->
<template>
  <input
    ref="box"
    type="text"
    role="spinbutton"
    class="number-box"
    autocomplete="off"
    :value="draft?.text ?? showAmount(value, numberStyle)"
    :title="draft?.fault"
    :aria-label="label"
    :aria-valuenow="Number.isNaN(value) ? undefined : value"
    :aria-valuemin="least"
    :aria-invalid="draft?.fault !== undefined"
    @input="onInput"
    @blur="finish"
    @keydown.enter="finish"
    @keydown.up.exact.prevent="step(1)"
    @keydown.down.exact.prevent="step(-1)"
  />
</template>

<style scoped>
input {
  width: var(--number-width, 4.5rem);
  font-variant-numeric: tabular-nums;
}
</style>
