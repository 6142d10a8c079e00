<script setup lang="ts">
import type { Edit } from '@core/character/edit'
import type { AnswerField } from '@core/character/sheet'
import type { MemberSummary } from '@core/party/member-summary'
import type { PartyMember } from '@core/party/model'
import AnswerControl from '../../build/fields/AnswerControl.vue'
import FieldScope from '../../action/forms/FieldScope.vue'
import { useMemberStore } from '../member-store'

const { member, summary } = defineProps<{ member: PartyMember; summary: MemberSummary }>()

const members = useMemberStore()

function edit(edits: Edit[]): void {
  const isEdited = ({ path }: AnswerField): boolean =>
    edits.some((each) => 'path' in each && each.path === path)
  const title = summary.states.find(isEdited)?.label ?? ''
  members.edit(member.id, edits, { title, run: `${member.id} ${title}` })
}
</script>

<template>
  <FieldScope
    class="states soft-note"
    :character="member.character"
    :sheet="summary.sheet"
    @edit="edit"
  >
    <div
      v-for="field in summary.states"
      :key="field.path"
      class="state flex-row"
      :title="field.label"
    >
      <AnswerControl :field :label="field.label" compact />
      <span v-if="field.input !== 'choice'">{{ field.label }}</span>
    </div>
  </FieldScope>
</template>

<style scoped>
.states {
  --control-height: 1.5rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

.state {
  gap: var(--space-1);
}

.state :deep(textarea) {
  min-width: 8rem;
  padding-block: 0;
}

.state :deep(select) {
  padding: 0 var(--space-1);
  border-color: transparent;
  border-radius: 1rem;
  background: var(--surface-panel);
  field-sizing: content;
}
</style>
