<script setup lang="ts">
import type { BuilderStep } from '@core/character/sheet'
import { Dices, Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import BaseButton from '../../design/BaseButton.vue'
import { useBuildStore } from '../build-store'
import DotLegend from '../dots/DotLegend.vue'
import { traitForm } from '../dots/marks'
import FieldList from '../fields/FieldList.vue'
import { rollDice } from '../fields/roll-dice'
import WaitingHint from '../WaitingHint.vue'
import { leavesOf } from '../sheet-fields'

const { step } = defineProps<{ step: BuilderStep }>()

const characters = useCharacterStore()
const build = useBuildStore()
const leaves = computed(() => leavesOf(step.fields))
const dotted = computed(() =>
  leaves.value
    .filter((leaf) => leaf.kind === 'trait')
    .filter((trait) => traitForm(trait) !== 'number'),
)
const unrolled = computed(() =>
  leaves.value.filter((leaf) => leaf.kind === 'roll').filter(({ faces }) => faces.length === 0),
)
const waitingOnOtherStep = computed(() => {
  const own = new Set(leaves.value.map(({ path }) => path))
  return leaves.value.find(({ waitingAt }) => waitingAt !== undefined && !own.has(waitingAt))
})
</script>

<template>
  <section :aria-label="step.title">
    <header class="spread-row">
      <h2>{{ step.title }}</h2>
      <BaseButton
        v-if="unrolled.length > 1"
        :icon="Dices"
        @click="characters.edit(...unrolled.map(rollDice))"
      >
        Roll all {{ unrolled.length }}
      </BaseButton>
      <DotLegend v-if="dotted.length > 0" class="legend" :traits="dotted" />
      <p
        v-if="build.payByHand && dotted.some(({ layers }) => layers.length > 1)"
        class="field-description"
      >
        You are paying by hand: right-click a dot, or press Enter on it, to choose its budget.
      </p>
    </header>
    <p v-if="waitingOnOtherStep" class="note-box waiting">
      <Hourglass aria-hidden="true" />
      <span>Some of these numbers depend on an answer that you have not given yet.</span>
      <WaitingHint :field="waitingOnOtherStep"
        >Go to {{ waitingOnOtherStep.waitingFor }} →</WaitingHint
      >
    </p>
    <FieldList :fields="step.fields" />
    <p v-if="step.fields.length === 0" class="field-description">
      This step asks nothing of this character.
    </p>
  </section>
</template>

<style scoped>
header {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  margin-bottom: calc(-1 * var(--space-2));
}

header p,
.legend {
  width: 100%;
}

.waiting {
  background: var(--warning-soft);
}

.waiting span {
  flex: 1 1 14rem;
}

.waiting .lucide {
  color: var(--warning);
}
</style>
