<script setup lang="ts">
import TraitControl from '../dots/TraitControl.vue'
import NumberButton from '../inspect/NumberButton.vue'
import type { LeafField } from '../sheet-fields'
import AnswerControl from './AnswerControl.vue'
import BudgetMeter from './BudgetMeter.vue'
import RollControl from './RollControl.vue'
import TrackControl from './TrackControl.vue'
import WaitingHint from '../WaitingHint.vue'

defineProps<{
  field: LeafField
  /** Names the control: the field's label, with its row's where it has one. */
  label: string
  compact?: boolean
}>()
</script>

<template>
  <AnswerControl v-if="field.kind === 'answer'" :field :label :compact />
  <TraitControl v-else-if="field.kind === 'trait'" :field :label />
  <RollControl v-else-if="field.kind === 'roll'" :field :label />
  <BudgetMeter
    v-else-if="field.kind === 'budget'"
    :field
    :label="field.label"
    :data-path="field.path"
  />
  <WaitingHint v-else-if="field.waitingFor" :field />
  <TrackControl v-else-if="field.kind === 'track'" :field :label />
  <NumberButton v-else :field :label :text="field.text || '—'" />
</template>
