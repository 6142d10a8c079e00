<script setup lang="ts">
import type { RollField } from '@core/character/sheet'
import { type Die, hasFace } from '@core/dice/die'
import { Dices } from '@lucide/vue'
import { ref, watch } from 'vue'
import { useSubject } from '../subject'
import BaseButton from '../../design/BaseButton.vue'
import NumberButton from '../inspect/NumberButton.vue'
import { rollDice } from './roll-dice'

const { field } = defineProps<{ field: RollField; label: string }>()

const subject = useSubject()
/** The roll is stored only when every die shows one of its faces. */
const typed = ref<string[]>([])
watch(
  () => field.faces,
  (faces) => (typed.value = faces.map(String)),
  { immediate: true },
)

function isFace(kind: Die, die: number): boolean {
  return Boolean(typed.value[die]?.trim()) && hasFace(kind, Number(typed.value[die]))
}

function store(): void {
  if (!field.dice.every(isFace)) return
  subject.type({
    type: 'roll',
    path: field.path,
    faces: field.dice.map((_, die) => Number(typed.value[die])),
  })
}

function dropUnfinished(event: FocusEvent): void {
  const staysInside = (event.currentTarget as Element).contains(event.relatedTarget as Node | null)
  if (!staysInside && field.faces.length > 0) typed.value = field.faces.map(String)
}
</script>

<template>
  <div class="roll-control wrapping-row" :data-path="field.path" @focusout="dropUnfinished">
    <BaseButton
      small
      :icon="Dices"
      :aria-label="`Roll ${label}`"
      @click="subject.edit(rollDice(field))"
    >
      Roll
    </BaseButton>
    <input
      v-for="(kind, die) in field.dice"
      :key="die"
      v-model="typed[die]"
      inputmode="numeric"
      :placeholder="`d${kind.sides}`"
      :title="`Type what you rolled${kind.faces ? '' : `, from 1 to ${kind.sides}`}`"
      :aria-label="`${label}, die ${die + 1}`"
      :aria-invalid="Boolean(typed[die]) && !isFace(kind, die)"
      @input="store"
    />
    <NumberButton v-if="field.text" :field :label :text="field.text" />
  </div>
</template>

<style scoped>
.roll-control {
  gap: var(--space-1);
}

input {
  width: 2.4rem;
  min-height: 1.625rem;
  padding: 0;
  text-align: center;
}

input[aria-invalid='true'] {
  border-color: var(--danger);
  outline-color: var(--danger);
  color: var(--danger);
  text-decoration: line-through;
}
</style>
