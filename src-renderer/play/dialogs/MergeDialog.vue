<script setup lang="ts">
import type { Character } from '@core/engine/character'
import { deriveSheet } from '@core/character/derive-sheet'
import { changesBetween } from '@core/party/changes-between'
import { type Conflict, mergeOf, mergeMember } from '@core/party/merge'
import type { PartyMember } from '@core/party/model'
import { computed, ref } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import FaultNote from '../../design/FaultNote.vue'
import ChangeText from '../../action/log/ChangeText.vue'
import { useMemberStore } from '../member-store'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'

const SIDES = [
  { side: 'before', label: 'Keep the table’s' },
  { side: 'after', label: 'Take the player’s' },
] as const

const { member, returned } = defineProps<{ member: PartyMember; returned: Character }>()
const emit = defineEmits<{ close: [] }>()

const at = useTable()
const table = usePartyStore()
const members = useMemberStore()

const sides = ref<Record<string, 'before' | 'after'>>({})
const merge = computed(() => mergeOf(at.rules, member, returned))
const changes = computed(() => changesBetween(at.rules, member.character, merge.value.result()))
const chosen = computed(() =>
  Object.keys(sides.value).filter((key) => sides.value[key] === 'after'),
)
const faults = computed(() =>
  deriveSheet(at.rules, merge.value.result(chosen.value)).problems.filter(
    ({ severity, waiver }) => severity === 'illegal' && waiver === undefined,
  ),
)
const isNews = computed(() => changes.value.length + merge.value.conflicts.length > 0)

function textOf({ differences }: Conflict, side: 'before' | 'after'): string {
  return differences.map((each) => `${each.label}: ${each[side] ?? 'none'}`).join('\n')
}

function accept(): void {
  table.change((rules, party) => mergeMember(rules, party, member, returned, chosen.value))
  emit('close')
}
</script>

<template>
  <BaseDialog
    :title="`${member.character.name} is back`"
    :description="
      isNews
        ? 'The player’s changes are added. What happened at the table stays.'
        : 'This file has nothing that the table lacks.'
    "
    @close="emit('close')"
  >
    <div class="play-roomy stack">
      <section v-if="changes.length > 0" aria-label="From the player">
        <h3 class="eyebrow">From the player</h3>
        <ChangeText v-for="change in changes" :key="change.path" class="change" :change />
      </section>
      <h3 v-if="merge.conflicts.length > 0" class="eyebrow">For you to choose</h3>
      <div
        v-for="conflict in merge.conflicts"
        :key="conflict.key"
        class="conflict"
        role="radiogroup"
        :aria-label="conflict.differences[0]?.label"
      >
        <label v-for="{ side, label } in SIDES" :key="side">
          <input
            type="radio"
            :name="conflict.key"
            :aria-label="label"
            :checked="(sides[conflict.key] ?? 'before') === side"
            @change="sides[conflict.key] = side"
          />
          <b>{{ label }}</b>
          <p>{{ textOf(conflict, side) }}</p>
        </label>
      </div>
      <FaultNote v-if="faults.length > 0">
        <b>The result is not legal.</b> {{ faults.map(({ message }) => message).join(' ') }}
      </FaultNote>
    </div>
    <template #actions>
      <BaseButton variant="quiet" @click="members.add(returned, false)"
        >Add as someone else</BaseButton
      >
      <BaseButton @click="emit('close')">Cancel</BaseButton>
      <BaseButton v-if="isNews" variant="primary" @click="accept">Merge</BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.change {
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--line);
}

.conflict {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}

label {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-md);
  cursor: pointer;
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
}

input {
  margin: 0 var(--space-2) 0 0;
}

label p {
  font-size: var(--text-sm);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
