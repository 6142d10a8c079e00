<script setup lang="ts">
import type { PartyMember } from '@core/party/model'
import NameDialog, { type NameQuestion } from '../../design/NameDialog.vue'
import { useMemberStore } from '../member-store'

const { member } = defineProps<{ member: PartyMember }>()

const members = useMemberStore()
const question: NameQuestion = {
  title: `Rename ${member.character.name}`,
  description: 'The new name goes on the card and on the sheet.',
  label: 'Name',
  action: 'Rename',
  suggestion: member.character.name,
  answer: (name) =>
    members.edit(member.id, [{ type: 'name', name: name.trim() }], { title: 'Renamed' }),
}
</script>

<template>
  <NameDialog :question />
</template>
