<script setup lang="ts">
import type { Edit } from '@core/character/edit'
import { randomId } from '@core/character/random-id'
import { applyEdits } from '@core/party/members'
import type { Question, Reply, Seat } from '@core/actions/model'
import { computed, ref } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import EntryDialog from '../forms/EntryDialog.vue'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'

const { question, seats, edits } = defineProps<{
  question: Question & { kind: 'edit' }
  seats: Seat[]
  edits: Edit[]
}>()
const emit = defineEmits<{ reply: [reply: Reply] }>()

const at = useTable()
const table = usePartyStore()
const open = ref(true)
const drafted = computed(() =>
  seats.map(({ id, character }) => ({
    id,
    character: id === question.whose ? applyEdits(at.rules, character, edits) : character,
  })),
)

function draft(more: Edit[]): void {
  // Later edits name a new entry by its id, so each replay must give it the same one.
  const fixed = more.map((edit) => (edit.type === 'addEntry' ? { id: randomId(), ...edit } : edit))
  const [last, next] = [edits.at(-1), fixed[0]]
  const isRetyped = last?.type === 'answer' && next?.type === 'answer' && last.path === next.path
  const all = [...(isRetyped ? edits.slice(0, -1) : edits), ...fixed]
  table.change((_, party) => ({
    ...party,
    underWay: party.underWay && { ...party.underWay, edits: all },
  }))
}
</script>

<template>
  <h3>{{ question.label }}</h3>
  <BaseButton variant="primary" @click="open = true">Open the form</BaseButton>
  <EntryDialog
    v-if="open"
    :id="question.whose"
    :seats="drafted"
    :path="question.path"
    @edit="draft"
    @close="open = false"
  >
    <BaseButton variant="primary" @click="emit('reply', { edits })">Go on</BaseButton>
  </EntryDialog>
</template>
