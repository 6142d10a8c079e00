<script setup lang="ts">
import { toNumber } from '@core/common/exact'
import { numberIn } from '@core/rules/tables/cell-number'
import { computed } from 'vue'
import { useSubject } from '../subject'
import TraceView from '../../design/TraceView.vue'
import PurchaseList from '../PurchaseList.vue'
import WaitingHint from '../WaitingHint.vue'
import type { LeafField } from '../sheet-fields'
import GmNote from './GmNote.vue'

const { field } = defineProps<{ field: LeafField }>()
const emit = defineEmits<{ done: [] }>()

const subject = useSubject()
const trace = computed(() => field.explain())
/** Absent for what cannot be overridden. */
const amount = computed(() => {
  if (field.kind === 'trait') return field.rating
  if (field.kind === 'budget') return field.size ?? 0
  if (field.kind !== 'value') return undefined
  const number = numberIn(field.text, {
    style: field.numberStyle === 'comma' ? 'comma' : 'point',
    slashes: 'fractions',
  })
  return number === undefined ? undefined : toNumber(number)
})

function override(override?: { value: number; note: string }): void {
  subject.edit({ type: 'override', path: field.path, override })
  emit('done')
}
</script>

<template>
  <TraceView :trace @passage="subject.showPassage" />
  <p class="field-description">{{ field.description }}</p>
  <p v-if="field.waitingFor"><WaitingHint :field /></p>
  <section v-if="field.kind === 'trait' && field.rungs.length > 0">
    <h4 class="eyebrow">What each rating gives</h4>
    <p
      v-for="{ rating, text } in field.rungs"
      :key="rating"
      class="rung"
      :aria-current="rating === field.rating"
    >
      <b>{{ rating }}</b>{{ text }}
    </p>
  </section>
  <section v-if="field.kind === 'budget' && field.purchases.length > 0">
    <h4 class="eyebrow">Spent on</h4>
    <PurchaseList :purchases="field.purchases" />
  </section>
  <GmNote
    v-if="amount !== undefined || field.override !== undefined"
    verb="Override"
    noun="override"
    :note="field.override"
    :amount
    :number-style="field.numberStyle"
    @grant="(note, value) => override({ note, value })"
    @lift="override()"
  />
</template>

<style scoped>
h4 {
  margin-bottom: var(--space-1);
}

.rung {
  display: grid;
  grid-template-columns: 1.5rem 1fr;
  padding: 2px var(--space-2);
  border-radius: var(--radius-sm);
  font-size: var(--text-sm);
}

.rung[aria-current='true'] {
  background: var(--accent-soft);
}
</style>
