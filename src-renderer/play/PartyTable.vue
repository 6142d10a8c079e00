<script setup lang="ts">
import type { Party } from '@core/party/model'
import type { Rules } from '@core/rules/model'
import { commitIfDone } from '@core/party/run-action'
import ActionPanel from '../action/ActionPanel.vue'
import MemberCards from './cards/MemberCards.vue'
import TableDialogs from './dialogs/TableDialogs.vue'
import PartyLog from './log/PartyLog.vue'
import PartyBar from './PartyBar.vue'
import { provideTable } from './table-context'
import { usePartyStore } from './party-store'

const props = defineProps<{ party: Party; rules: Rules }>()

provideTable(props)
const table = usePartyStore()
</script>

<template>
  <div class="party-table">
    <PartyBar class="bar" />
    <MemberCards />
    <aside>
      <ActionPanel
        v-if="party.underWay"
        :key="party.underWay.token"
        :rules
        :seats="party.members"
        :attempt="party.underWay"
        @update:attempt="(underWay) => table.change((_, now) => ({ ...now, underWay }))"
        @finish="table.change(commitIfDone)"
      />
      <PartyLog v-show="!party.underWay" />
    </aside>
    <TableDialogs />
  </div>
</template>

<style scoped>
.party-table {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(min(21rem, 45vw), 28vw, 27rem);
}

.bar {
  grid-column: 1 / -1;
}

aside {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  border-left: 1px solid var(--line);
  background: var(--surface-panel);
}
</style>
