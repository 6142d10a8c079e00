<script setup lang="ts">
import { keptBackNote } from '@core/players-edition/kept-back'
import { ledgersOf } from '@core/party/members'
import { beginAction } from '@core/party/run-action'
import { partyButtons } from '@core/actions/perform'
import {
  ArrowLeftRight,
  Award,
  Ellipsis,
  FolderSearch,
  Redo2,
  Scale,
  Send,
  Undo2,
  UserRoundPlus,
} from '@lucide/vue'
import { computed } from 'vue'
import { dropLastReply } from '@core/actions/attempt'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import BaseMenu from '../design/BaseMenu.vue'
import FaultNote from '../design/FaultNote.vue'
import IconButton from '../design/IconButton.vue'
import type { MenuItem } from '../design/menu-item'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import { useUndoKeys } from '../shell/use-undo-keys'
import { useMemberStore } from './member-store'
import { usePartyStore } from './party-store'
import { useTable } from './table-context'

const at = useTable()
const books = useBookStore()
const table = usePartyStore()
const members = useMemberStore()
const notices = useNoticeStore()

const buttons = computed(() => partyButtons(at.rules))
const awards = computed(() => ledgersOf(at.rules).length > 0)
const hasRulings = computed(() =>
  at.rules.members.some((member) => member.kind === 'choice' && member.verb === 'ruling'),
)
const isEmpty = computed(() => at.party.members.length === 0)
const menu: MenuItem[] = [
  { label: 'Send the book and rulings…', icon: Send, run: send },
  {
    label: 'Show the party’s folder',
    icon: FolderSearch,
    run: () => table.folder && host.reveal(table.folder),
  },
  { label: 'Another party…', icon: ArrowLeftRight, run: table.close },
]

async function send(): Promise<void> {
  const { name: party, bookId: book, rulings } = at.party
  const file = books.location && (await host.shareRulings(books.location, { party, book, rulings }))
  if (!file) return
  notices.showSaved(
    `Saved. Your players open that file, and their characters take the rulings. ${keptBackNote(books.secrets.keptBack)}`.trim(),
    file,
  )
}

function rename(event: Event): void {
  const box = event.target as HTMLInputElement
  box.value = box.value.trim() || at.party.name
  table.change((_, party) => ({ ...party, name: box.value }))
}

/** While an action is under way, its last step is what there is to take back. */
function undo(): void {
  const { underWay } = at.party
  if (underWay) table.change((_, party) => ({ ...party, underWay: dropLastReply(underWay) }))
  else if (table.canUndo) table.undo()
}

useUndoKeys({ undo, redo: table.redo })
</script>

<template>
  <header>
    <div class="wrapping-row tools">
      <input class="name" aria-label="Party name" :value="at.party.name" @change="rename" />
      <span class="faint-note grows">{{
        table.autosave?.status.phase === 'saved' ? 'Saved' : ''
      }}</span>
      <BaseButton :icon="UserRoundPlus" @click="members.opened = { kind: 'add' }">Add</BaseButton>
      <BaseButton
        v-if="awards"
        variant="quiet"
        :icon="Award"
        :disabled="isEmpty"
        @click="members.opened = { kind: 'award' }"
      >
        Award
      </BaseButton>
      <BaseButton
        v-if="hasRulings"
        variant="quiet"
        :icon="Scale"
        @click="members.opened = { kind: 'rulings' }"
      >
        Rulings
      </BaseButton>
      <IconButton
        :icon="Undo2"
        label="Undo"
        :disabled="!table.canUndo || at.party.underWay !== undefined"
        @click="undo"
      />
      <IconButton :icon="Redo2" label="Redo" :disabled="!table.canRedo" @click="table.redo" />
      <BaseMenu :items="menu"><IconButton :icon="Ellipsis" label="Party menu" /></BaseMenu>
    </div>
    <div v-if="buttons.length > 0" class="wrapping-row" role="group" aria-label="For everyone">
      <span class="eyebrow" aria-hidden="true">For everyone</span>
      <BaseButton
        v-for="{ name, description } in buttons"
        :key="name"
        small
        :title="description"
        :disabled="isEmpty || at.party.underWay !== undefined"
        @click="table.change((_, party) => beginAction(at.rules, party, name))"
      >
        {{ name }}
      </BaseButton>
    </div>
    <FaultNote v-if="table.autosave?.status.fault">
      <b>Your game is still here, but it is not saved.</b> {{ table.autosave.status.fault }}
      <template #actions
        ><BaseButton small @click="table.autosave.flush()">Try again</BaseButton></template
      >
    </FaultNote>
  </header>
</template>

<style scoped>
header {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
}

.tools {
  gap: var(--space-1);
}

.name {
  max-width: min(24rem, 30vw);
  text-overflow: ellipsis;
  margin-left: calc(-1 * var(--space-2));
  padding-block: 0;
  border-color: transparent;
  background: none;
  font: 600 var(--text-xl) var(--font-text);
  field-sizing: content;
}

.name:hover {
  border-color: var(--line-strong);
}
</style>
