<script setup lang="ts">
import { whyRefused } from '@core/character/typed-numbers'
import { readFaces, throwAll } from '@core/party/typed-dice'
import { facesOf } from '@core/dice/die'
import type { Question, Reply } from '@core/actions/model'
import { formatPercent } from '@core/common/exact'
import { Dices, Minus, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import BaseSwitch from '../design/BaseSwitch.vue'
import FaultNote from '../design/FaultNote.vue'
import IconButton from '../design/IconButton.vue'
import NumberBox from '../design/NumberBox.vue'
import ChanceChart from './ChanceChart.vue'

const { question } = defineProps<{
  question: Question & { kind: 'roll' }
  /** A roll that follows a hidden roll is always hidden too. */
  followsHidden: boolean
}>()
const emit = defineEmits<{ reply: [reply: Reply] }>()

const typedModifier = ref<number | undefined>(0)
const secret = ref(question.secret)
const typed = ref('')
const fault = ref<string>()

const modifier = computed(() => Math.trunc(typedModifier.value || 0))
const preview = computed(() => question.preview(modifier.value))
const refusal = computed(
  () =>
    whyRefused('The modifier', typedModifier.value ?? 0, { isWhole: true }) ?? preview.value.error,
)
const count = computed(() => preview.value.dice.length)
const example = computed(() =>
  preview.value.dice
    .slice(0, 4)
    .map((die, index) => facesOf(die)[die.sides - 1 - ((index * 3) % die.sides)])
    .join(' '),
)

function send(faces: number[]): void {
  emit('reply', { faces, modifier: modifier.value, secret: secret.value })
}

function sendTyped(): void {
  const read = readFaces(typed.value, preview.value.dice)
  if (typeof read === 'string') fault.value = read
  else send(read)
}
</script>

<template>
  <h3>{{ question.label }}</h3>
  <p class="soft-ink">{{ question.working }}</p>
  <div class="wrapping-row spread-row">
    <span v-if="question.takesModifier" class="modifier flex-row">
      Modifier
      <IconButton small :icon="Minus" label="One die fewer" @click="typedModifier = modifier - 1" />
      <NumberBox label="Modifier" :value="typedModifier" @type="typedModifier = $event" />
      <IconButton small :icon="Plus" label="One die more" @click="typedModifier = modifier + 1" />
    </span>
    <BaseSwitch v-if="!followsHidden" v-model="secret" label="Hidden" />
  </div>
  <FaultNote v-if="refusal">{{ refusal }}</FaultNote>
  <template v-else>
    <p v-if="preview.hoped" class="hoped">
      <b>{{ formatPercent(preview.hoped.chance) }}</b> chance
      {{ preview.hoped.text ? `that ${preview.hoped.text}` : 'of going well' }}
    </p>
    <ChanceChart v-if="preview.chances" :chances="preview.chances" />
    <BaseButton variant="primary" data-first :icon="Dices" @click="send(throwAll(preview.dice))">
      Roll {{ count }} {{ count === 1 ? 'die' : 'dice' }}
    </BaseButton>
    <form v-if="count > 0" class="wrapping-row" @submit.prevent="sendTyped">
      <input
        v-model="typed"
        type="text"
        class="grows"
        aria-label="Your own dice"
        :placeholder="`Or type your own: ${example}${count > 4 ? ' …' : ''}`"
        @input="fault = undefined"
      />
      <BaseButton type="submit" :disabled="typed.trim() === ''">Use</BaseButton>
    </form>
    <FaultNote v-if="fault">{{ fault }}</FaultNote>
  </template>
</template>

<style scoped>
.modifier {
  gap: 2px;
}

.modifier input {
  width: 2.5rem;
  min-height: 0;
  padding: 1px;
  text-align: center;
}

.hoped b {
  color: var(--accent);
  font: 600 var(--text-xl) var(--font-text);
}
</style>
