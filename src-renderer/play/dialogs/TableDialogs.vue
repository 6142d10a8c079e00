<script setup lang="ts">
import { memberOf } from '@core/party/members'
import { computed } from 'vue'
import { useMemberStore } from '../member-store'
import { useTable } from '../table-context'
import AddDialog from './AddDialog.vue'
import AwardDialog from './AwardDialog.vue'
import MergeDialog from './MergeDialog.vue'
import PlanDialog from './PlanDialog.vue'
import QuickDialog from './QuickDialog.vue'
import RenameDialog from './RenameDialog.vue'
import RulingsDialog from './RulingsDialog.vue'

const at = useTable()
const members = useMemberStore()
const opened = computed(() => members.opened)
const member = computed(() =>
  opened.value && 'id' in opened.value ? memberOf(at.party, opened.value.id) : undefined,
)

function close(): void {
  members.opened = undefined
}
</script>

<template>
  <AddDialog v-if="opened?.kind === 'add'" @close="close" />
  <QuickDialog v-else-if="opened?.kind === 'quick'" :start="opened.start" @close="close" />
  <AwardDialog v-else-if="opened?.kind === 'award'" @close="close" />
  <RulingsDialog v-else-if="opened?.kind === 'rulings'" @close="close" />
  <RenameDialog v-else-if="member && opened?.kind === 'rename'" :member @close="close" />
  <PlanDialog
    v-else-if="member && opened?.kind === 'entry'"
    :id="member.id"
    :path="opened.path"
    @close="close"
  />
  <MergeDialog
    v-else-if="member && opened?.kind === 'merge'"
    :member
    :returned="opened.returned"
    @close="close"
  />
</template>
