<script setup lang="ts">
import type { Edit } from '@core/character/edit'
import { randomId } from '@core/character/random-id'
import { applyEdits } from '@core/party/members'
import type { Question, Reply, Seat } from '@core/actions/model'
import { computed, ref } from 'vue'
import type { Rules } from '@core/rules/model'
import BaseButton from '../design/BaseButton.vue'
import EntryDialog from './forms/EntryDialog.vue'

const { rules, question, seats } = defineProps<{
  rules: Rules
  question: Question & { kind: 'edit' }
  seats: Seat[]
}>()
const edits = defineModel<Edit[]>('edits', { required: true })
const emit = defineEmits<{ reply: [reply: Reply] }>()

const open = ref(true)
const drafted = computed(() =>
  seats.map(({ id, character }) => ({
    id,
    character: id === question.whose ? applyEdits(rules, character, edits.value) : character,
  })),
)

function draft(more: Edit[]): void {
  // Later edits name a new entry by its id, so each replay must give it the same one.
  const fixed = more.map((edit) => (edit.type === 'addEntry' ? { id: randomId(), ...edit } : edit))
  const [last, next] = [edits.value.at(-1), fixed[0]]
  const isRetyped = last?.type === 'answer' && next?.type === 'answer' && last.path === next.path
  edits.value = [...(isRetyped ? edits.value.slice(0, -1) : edits.value), ...fixed]
}
</script>

<template>
  <h3>{{ question.label }}</h3>
  <BaseButton variant="primary" @click="open = true">Open the form</BaseButton>
  <EntryDialog
    v-if="open"
    :id="question.whose"
    :rules
    :seats="drafted"
    :path="question.path"
    @edit="draft"
    @close="open = false"
  >
    <BaseButton variant="primary" @click="emit('reply', { edits })">Go on</BaseButton>
  </EntryDialog>
</template>
