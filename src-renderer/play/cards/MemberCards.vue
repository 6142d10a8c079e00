<script setup lang="ts">
import { summarizeMember } from '@core/party/member-summary'
import { countOpenLines } from '@core/party/hidden-lines'
import { removeMember } from '@core/party/members'
import { progressOf } from '@core/actions/attempt'
import { UserRoundPlus, Users } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import EmptyState from '../../design/EmptyState.vue'
import FaultNote from '../../design/FaultNote.vue'
import { useMemberStore } from '../member-store'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'
import MemberCard from './MemberCard.vue'

const at = useTable()
const table = usePartyStore()
const members = useMemberStore()

const seats = computed(() => at.party.members)
const groups = computed(() =>
  ['Characters', 'Played by the GM']
    .map((title, index) => ({
      title,
      cards: seats.value
        .filter(({ extra }) => Number(extra) === index)
        .map((member) => ({ member, summary: summarizeMember(at.rules, seats.value, member) })),
    }))
    .filter(({ cards }) => cards.length > 0),
)
const asked = computed(() => {
  const progress = at.party.underWay && progressOf(at.rules, at.party.members, at.party.underWay)
  if (progress?.state !== 'asking') return undefined
  // Showing who is asked next could give away the result of a hidden roll.
  const isOpen = countOpenLines(progress.happenings) === progress.happenings.length
  return isOpen ? progress.question.whose : undefined
})
</script>

<template>
  <EmptyState v-if="seats.length + at.party.absent.length === 0" :icon="Users" title="Who is here?">
    Add your players’ characters, or try the table with an example. Strangers and targets take a few
    seconds, whenever the story needs one.
    <template #actions>
      <BaseButton variant="primary" :icon="UserRoundPlus" @click="members.opened = { kind: 'add' }">
        Add someone
      </BaseButton>
    </template>
  </EmptyState>
  <div v-else class="tight-stack member-cards">
    <FaultNote v-for="{ id, fault } in at.party.absent" :key="id">
      <b>{{ id }} is missing from the table.</b> {{ fault }}
      <template #actions>
        <BaseButton small @click="table.refresh">Try again</BaseButton>
        <BaseButton small @click="table.change((rules, party) => removeMember(rules, party, id))">
          Remove {{ id }}
        </BaseButton>
      </template>
    </FaultNote>
    <template v-for="{ title, cards } in groups" :key="title">
      <h2 v-if="groups.length > 1" class="eyebrow">{{ title }}</h2>
      <div class="cards">
        <MemberCard
          v-for="{ member, summary } in cards"
          :key="member.id"
          :member
          :summary
          :pinned="at.party.pinned"
          :asked="asked === member.id"
          :busy="at.party.underWay !== undefined"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.member-cards {
  position: relative;
  padding: var(--space-3) var(--space-3) var(--space-7) var(--space-4);
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
  gap: var(--space-3);
  margin-bottom: var(--space-2);
}
</style>
