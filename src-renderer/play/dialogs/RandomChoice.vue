<script setup lang="ts">
import { deriveSheet } from '@core/character/derive-sheet'
import { newCharacter } from '@core/engine/new-character'
import type { Option } from '@core/character/sheet'
import { applyEdits } from '@core/party/members'
import { randomCharacter, typeChoices } from '@core/party/random-kinds'
import { computed, shallowRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import FieldScope from '../../action/forms/FieldScope.vue'
import FormFields from '../../action/forms/FormFields.vue'
import { useMemberStore } from '../member-store'
import { useTable } from '../table-context'

const { guard } = defineProps<{
  /** Runs some work, and shows why it failed if it does. */
  guard(work: () => unknown): unknown
}>()

const at = useTable()
const members = useMemberStore()
const start = shallowRef({ ...newCharacter(at.rules), rulings: at.party.rulings })
const sheet = computed(() => deriveSheet(at.rules, start.value))
const choices = computed(() => typeChoices(at.rules, start.value))
const finer = computed(() => choices.value.slice(1))

function add(kind?: Option): void {
  const seed = Math.floor(Math.random() * 2 ** 31)
  guard(() => members.add(randomCharacter(at.rules, start.value, seed, kind), true))
}
</script>

<template>
  <div class="wrapping-row" role="group" aria-label="Random">
    <BaseButton @click="add()">Anyone</BaseButton>
    <BaseButton
      v-for="kind in choices[0]?.options"
      :key="kind.label"
      :title="kind.description"
      @click="add(kind)"
    >
      {{ kind.label }}
    </BaseButton>
  </div>
  <details v-if="finer.length > 0">
    <summary class="text-link">Of a particular type</summary>
    <FieldScope :character="start" :sheet @edit="start = applyEdits(at.rules, start, $event)">
      <FormFields :fields="finer" />
    </FieldScope>
  </details>
</template>

<style scoped>
details[open] summary {
  margin-bottom: var(--space-2);
}
</style>
