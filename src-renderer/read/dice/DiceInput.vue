<script setup lang="ts">
import { DICE_HINT } from '@core/reference/rollable/roll-history'
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { useRollStore } from './roll-store'

const rolls = useRollStore()
const input = useTemplateRef('input')
const typed = ref('')
const isWrong = ref(false)
const opener = document.activeElement

function submit(): void {
  isWrong.value = !rolls.rollDice(typed.value)
  if (!isWrong.value) input.value?.select()
}

onMounted(() => input.value?.focus())
onBeforeUnmount(() => {
  if (document.activeElement?.closest('.roll-tray') && opener instanceof HTMLElement) opener.focus()
})
</script>

<template>
  <form class="dice-input" @submit.prevent="submit">
    <input
      ref="input"
      v-model="typed"
      type="text"
      aria-label="Dice to roll"
      placeholder="d20+5"
      spellcheck="false"
      :aria-invalid="isWrong"
      @input="isWrong = false"
    />
    <BaseButton type="submit">Roll</BaseButton>
    <slot />
    <p v-if="isWrong" role="alert">These are not dice. {{ DICE_HINT }}</p>
    <p v-else-if="rolls.history.length === 0">{{ DICE_HINT }}</p>
  </form>
</template>

<style scoped>
.dice-input {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-1);
  padding: var(--space-3) var(--space-2) var(--space-3) var(--space-3);
}

input {
  flex: 1;
  width: 0;
}

p {
  width: 100%;
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
</style>
