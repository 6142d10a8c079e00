<script setup lang="ts">
import type { BudgetField } from '@core/character/sheet'
import { whyNoAward } from '@core/character/typed-numbers'
import { showAmount } from '@core/rules/show-value'
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import BaseButton from '../../design/BaseButton.vue'
import FaultNote from '../../design/FaultNote.vue'
import NumberBox from '../../design/NumberBox.vue'

const { field } = defineProps<{ field: BudgetField }>()

const characters = useCharacterStore()
const points = ref<number>()
const note = ref('')
const fault = ref<string>()

function award(): void {
  fault.value = whyNoAward(points.value, field.isMoney)
  if (fault.value || !points.value) return
  characters.edit({
    type: 'award',
    path: field.path,
    points: points.value,
    note: note.value.trim() || undefined,
  })
  points.value = undefined
  note.value = ''
}
</script>

<template>
  <form
    class="raised-card award-form"
    :aria-label="`Award ${field.fullLabel}`"
    @submit.prevent="award"
  >
    <p>
      <b>{{ showAmount(field.left ?? 0, field.numberStyle) }}</b>
      {{ field.fullLabel }} left, of {{ showAmount(field.size ?? 0, field.numberStyle) }}
    </p>
    <NumberBox
      label="Points"
      :value="points"
      :number-style="field.numberStyle"
      required
      placeholder="Points"
      @type="points = $event"
      @input="fault = undefined"
    />
    <input v-model="note" type="text" placeholder="What for?" aria-label="What for" />
    <BaseButton type="submit" variant="primary" :icon="Plus">Award</BaseButton>
  </form>
  <FaultNote v-if="fault">{{ fault }}</FaultNote>
</template>

<style scoped>
.award-form {
  --number-width: 6rem;

  display: grid;
  grid-template-columns: 6rem minmax(0, 1fr) auto;
  gap: var(--space-2);
}

p {
  grid-column: 1 / -1;
}

b {
  font: 600 var(--text-2xl) var(--font-text);
}
</style>
