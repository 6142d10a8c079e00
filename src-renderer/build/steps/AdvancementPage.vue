<script setup lang="ts">
import { Flag, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import BaseButton from '../../design/BaseButton.vue'
import IconButton from '../../design/IconButton.vue'
import { useBuildStore } from '../build-store'
import AwardForm from './AwardForm.vue'

const characters = useCharacterStore()
const build = useBuildStore()
const ledgers = computed(() => build.budgets.filter(({ isLedger }) => isLedger))
const lines = computed(() => build.ledger.map((line, index) => ({ ...line, index })).reverse())
const hasPurchases = computed(() => characters.character?.ledger.some(({ trait }) => trait))

function signed(points: number): string {
  return `${points < 0 ? '−' : '+'}${Number(Math.abs(points).toFixed(2))}`
}
</script>

<template>
  <section aria-label="Advancement">
    <h2>Advancement</h2>
    <div v-if="!build.finished" class="raised-card invitation">
      <p>
        When play begins, finish creation. From then on the same dots are bought with the points
        that your GM awards, and what you spent in creation stays as it is.
      </p>
      <p v-if="build.status !== 'legal'" class="field-description">
        This character is still {{ build.status }}. Creation points that are left will be used
        first.
      </p>
      <BaseButton
        variant="primary"
        :icon="Flag"
        @click="characters.edit({ type: 'finishCreation', on: true })"
      >
        Finish creation
      </BaseButton>
    </div>
    <template v-else>
      <p>
        To buy something, go to its step and click the rating that you want, or add an entry.
        Lowering it again refunds what you paid.
      </p>
      <AwardForm v-for="field in ledgers" :key="field.path" :field />
    </template>
    <section v-if="lines.length > 0" aria-label="Ledger">
      <h3>Ledger</h3>
      <ol class="raised-card divided ledger">
        <li v-for="{ label, points, budget, index } in lines" :key="index">
          <span>{{ label || 'Award' }}</span>
          <b :class="{ award: points > 0 }">{{ signed(points) }}</b>
          <small class="soft-ink">{{ budget }}</small>
          <IconButton
            small
            :icon="Undo2"
            :label="`Take back ${label || 'this award'}`"
            @click="characters.edit({ type: 'strikeFromLedger', index })"
          />
        </li>
      </ol>
    </section>
    <p v-if="build.finished && !hasPurchases">
      <button
        type="button"
        class="text-link"
        @click="characters.edit({ type: 'finishCreation', on: false })"
      >
        Go back to creation
      </button>
    </p>
  </section>
</template>

<style scoped>
.invitation {
  display: grid;
  justify-items: start;
  gap: var(--space-3);
}

.ledger li {
  display: grid;
  grid-template-columns: 1fr auto auto auto;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  overflow-wrap: anywhere;
}

b {
  font-variant-numeric: tabular-nums;
}

.award {
  color: var(--success);
}
</style>
