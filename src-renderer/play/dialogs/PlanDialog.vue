<script setup lang="ts">
import type { Edit } from '@core/character/edit'
import { actionsOn, beginAction } from '@core/party/run-action'
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import EntryDialog from '../../action/forms/EntryDialog.vue'
import { useMemberStore } from '../member-store'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'

const { id, path } = defineProps<{ id: string; path: string }>()
const emit = defineEmits<{ close: [] }>()

const at = useTable()
const table = usePartyStore()
const members = useMemberStore()
const entryId = computed(() => path.slice(path.lastIndexOf('.') + 1))
const actions = computed(() =>
  at.party.underWay ? [] : actionsOn(at.rules, at.party, id, entryId.value),
)

function edit(edits: Edit[]): void {
  members.edit(id, edits, { title: path.split('.').at(-2) ?? '', run: `${id} ${path}` })
}

function begin(name: string): void {
  table.change((rules, party) => beginAction(rules, party, name, id, [{ answer: entryId.value }]))
  emit('close')
}
</script>

<!-- An entry's form outside any action, with the actions that start by asking for it. -->
<template>
  <EntryDialog
    :id
    :rules="at.rules"
    :seats="at.party.members"
    :path
    @edit="edit"
    @close="emit('close')"
  >
    <BaseButton v-for="name in actions" :key="name" :icon="Dices" @click="begin(name)">
      {{ name }}
    </BaseButton>
    <BaseButton variant="primary" @click="emit('close')">Done</BaseButton>
  </EntryDialog>
</template>
