<script setup lang="ts">
import type { Status } from '@core/character/sheet'
import type { MemberSummary } from '@core/party/member-summary'
import { recordChange } from '@core/party/log'
import { removeMember, withMember } from '@core/party/members'
import type { PartyMember } from '@core/party/model'
import {
  ArrowLeftRight,
  ChevronDown,
  ChevronUp,
  Ellipsis,
  GitMerge,
  Pencil,
  Printer,
  Send,
  UserRoundMinus,
  UserRoundPen,
} from '@lucide/vue'
import { watchDebounced } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseMenu from '../../design/BaseMenu.vue'
import { counted } from '../../design/counted'
import IconButton from '../../design/IconButton.vue'
import type { MenuItem } from '../../design/menu-item'
import { host } from '../../shell/host'
import { useMemberStore } from '../member-store'
import { usePartyStore } from '../party-store'
import ActionPicker from './ActionPicker.vue'
import AddEntryMenu from './AddEntryMenu.vue'
import EntryList from './EntryList.vue'
import GaugeRow from './GaugeRow.vue'
import StateFields from './StateFields.vue'

const STATUS_DELAY_MS = 600

const { member, summary, pinned } = defineProps<{
  member: PartyMember
  summary: MemberSummary
  pinned?: Record<string, boolean>
  /** Whether the action panel is asking this member. */
  asked: boolean
  busy: boolean
}>()

const table = usePartyStore()
const members = useMemberStore()

const unfolded = ref(false)
/** Changed here, and so kept in view until the pointer leaves, even if back where it started. */
const touched = shallowRef<string[]>([])
const name = computed(() => member.character.name.trim() || member.id)
const leads = (key: string): boolean => pinned?.[key] ?? summary.leading.includes(key)
const folded = computed(() =>
  summary.gauges.filter(
    ({ key, path, moved }) => !moved && !leads(key) && !touched.value.includes(path),
  ),
)
const gauges = computed(() =>
  summary.gauges.filter((gauge) => unfolded.value || !folded.value.includes(gauge)),
)
// Checking a whole character takes longer than a click may, and is never urgent.
const status = ref<Status>('legal')
watchDebounced(
  () => summary,
  ({ sheet }) => (status.value = sheet.status),
  { debounce: STATUS_DELAY_MS, immediate: true },
)

const menu = computed((): MenuItem[] => [
  {
    label: 'Rename…',
    icon: Pencil,
    run: () => (members.opened = { kind: 'rename', id: member.id }),
  },
  { label: 'Open in Build', icon: UserRoundPen, run: () => members.lend(member, 'build') },
  { label: 'Print the sheet', icon: Printer, run: () => members.lend(member, 'print') },
  { label: 'Save for the player…', icon: Send, run: () => members.handOut(member) },
  {
    label: 'Merge the player’s file…',
    icon: GitMerge,
    run: async () => members.take(await host.pickCharacter(), member),
  },
  { label: member.extra ? 'Give to a player' : 'Play as the GM', icon: ArrowLeftRight, run: swap },
  {
    label: 'Remove from the party',
    icon: UserRoundMinus,
    run: () => table.change((rules, party) => removeMember(rules, party, member.id)),
  },
])

function swap(): void {
  const title = `${name.value} is played by ${member.extra ? 'a player' : 'the GM'}`
  table.change((rules, party) =>
    recordChange(rules, party, withMember(party, member.id, { extra: !member.extra }), { title }),
  )
}

function pin(key: string): void {
  table.change((_, party) => ({ ...party, pinned: { ...party.pinned, [key]: !leads(key) } }))
}
</script>

<template>
  <section
    class="member-card raised-card flex-column"
    :class="{ asked }"
    :aria-label="name"
    @pointerleave="touched = []"
  >
    <header class="flex-row">
      <div class="who">
        <h3 class="truncated" :title="name">{{ name }}</h3>
        <p class="field-description truncated" :title="summary.summary">
          <button
            v-if="status !== 'legal'"
            type="button"
            :class="status"
            title="See why in Build"
            @click="members.lend(member, 'build')"
          >
            {{ status }}
          </button>
          {{ summary.summary }}
        </p>
      </div>
      <ActionPicker :id="member.id" :disabled="busy" />
      <BaseMenu :items="menu"><IconButton small :icon="Ellipsis" label="More" /></BaseMenu>
    </header>
    <StateFields v-if="summary.states.length > 0" :member :summary />
    <div>
      <GaugeRow
        v-for="gauge in gauges"
        :id="member.id"
        :key="gauge.path"
        :gauge
        :pinned="unfolded ? leads(gauge.key) : undefined"
        @pin="pin(gauge.key)"
        @set="touched = unfolded ? [] : [...touched, $event]"
      />
    </div>
    <template v-for="list in summary.lists" :key="list.path">
      <EntryList
        v-if="list.entries.length > 0"
        :id="member.id"
        :list
        :problems="summary.sheet.playProblems"
      />
    </template>
    <footer>
      <BaseButton
        v-if="summary.gauges.length > 0"
        small
        variant="quiet"
        :icon="unfolded ? ChevronUp : ChevronDown"
        :aria-expanded="unfolded"
        @click="unfolded = !unfolded"
      >
        {{
          unfolded
            ? 'Fewer'
            : folded.length > 0
              ? counted(folded.length, 'more track')
              : 'Pin tracks'
        }}
      </BaseButton>
      <AddEntryMenu v-if="summary.lists.length > 0" :id="member.id" :lists="summary.lists" />
    </footer>
  </section>
</template>

<style scoped>
.member-card {
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-2) var(--space-3) var(--space-1);
}

.asked {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

header {
  gap: var(--space-1);
  margin-right: calc(-1 * var(--space-1));
}

.who {
  flex: 1;
  min-width: 0;
}

h3 {
  font-size: var(--text-lg);
  line-height: 1.35;
}

.who button {
  color: var(--warning);
  font-weight: 600;
  text-transform: capitalize;
}

.who .illegal {
  color: var(--danger);
}

footer {
  display: flex;
  justify-content: space-between;
  margin: auto calc(-1 * var(--space-2)) 0;
}
</style>
