<script setup lang="ts">
import { throwAll } from '@core/party/typed-dice'
import type { Question, Reply } from '@core/actions/model'
import { Dices, Eye } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../design/BaseButton.vue'

const { question = undefined } = defineProps<{ question?: Question }>()
const emit = defineEmits<{ reply: [reply: Reply]; look: [] }>()

const dice = computed(() => {
  const preview = question?.kind === 'roll' ? question.preview(0) : undefined
  return preview?.error === undefined ? preview?.dice : undefined
})

function goOn(): void {
  if (dice.value) emit('reply', { faces: throwAll(dice.value), secret: true })
}
</script>

<!-- Stands in for a step whose wording, dice or chances would give a hidden roll away. -->
<template>
  <h3>The next step is hidden</h3>
  <p class="field-description">
    It follows a hidden roll, and could give that away. Look at it when no player can see the
    screen.
  </p>
  <BaseButton v-if="dice" variant="primary" data-first :icon="Dices" @click="goOn">
    Roll unseen
  </BaseButton>
  <BaseButton :data-first="dice ? undefined : ''" :icon="Eye" @click="emit('look')">
    Look at this step
  </BaseButton>
</template>
