<script setup lang="ts">
import type { CharacterFile } from '@core/host/contract'
import { foldName } from '@core/common/names'
import { memberLike } from '@core/party/members'
import { applyPartyTyping } from '@core/publish/sheet/party-typing'
import { computed, onMounted, shallowRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import { counted } from '../../design/counted'
import { host } from '../../shell/host'
import { useNavigationStore } from '../../shell/navigation-store'
import { useNoticeStore } from '../../shell/notice-store'
import { usePartyStore } from '../../play/party-store'
import { type PartySheet, usePartyPdfStore } from '../../character-files/party-pdf-store'
import TypedText from '../../character-files/TypedText.vue'
import { useCharacterFiles } from '../../character-files/character-files-store'

const { file } = defineProps<{ file: CharacterFile }>()

const pdf = usePartyPdfStore()
const characters = useCharacterFiles()
const table = usePartyStore()
const navigation = useNavigationStore()
const notices = useNoticeStore()

const typedIn = computed(() => pdf.waiting.filter(({ typed }) => typed.length > 0))
const atTable = computed(() =>
  typedIn.value.filter(({ character }) => table.party && memberLike(table.party, character)),
)
/** The last played of the parties that are not open, and that have one of these characters. */
const savedParty = shallowRef<{ name: string; folder: string }>()
const partyName = computed(() =>
  atTable.value.length > 0 ? table.party?.name : typedIn.value[0] && savedParty.value?.name,
)

onMounted(() =>
  notices.attempt(async () => {
    const names = typedIn.value.map(({ character }) => foldName(character.name))
    savedParty.value = (await host.parties()).find(
      ({ bookId, members }) =>
        table.isOpenBook(bookId) && members.some((id) => names.includes(foldName(id))),
    )
  }),
)

async function openInBuild(sheet: PartySheet): Promise<void> {
  pdf.isChoosing = false
  if (!(await characters.openSheet(file, sheet))) return
  pdf.settle([sheet])
  navigation.show('build')
}

/** Stays open for whoever has typed, and is not in that party. */
async function bringToParty(): Promise<void> {
  const toOpen = atTable.value.length > 0 ? undefined : savedParty.value
  if (toOpen && !(await table.open(toOpen.folder))) return
  const sheets = atTable.value
  table.change((rules, party) => applyPartyTyping(rules, party, sheets, file.fileName))
  pdf.settle(sheets)
  savedParty.value = undefined
  pdf.isChoosing = typedIn.value.length > 0
  navigation.show('play')
}
</script>

<template>
  <BaseDialog
    v-model:open="pdf.isChoosing"
    title="Whose sheet?"
    :description="`${file.fileName} holds several characters. Open one as a character of your own${partyName ? ', or give the party’s members what was typed' : ''}.`"
  >
    <section
      v-for="(sheet, index) in pdf.waiting"
      :key="index"
      :aria-label="sheet.character.name || 'Unnamed'"
    >
      <div class="who">
        <h3>{{ sheet.character.name || 'Unnamed' }}</h3>
        <p class="soft-note">
          {{ sheet.typed.length > 0 ? counted(sheet.typed.length, 'change') : 'Nothing typed' }}
        </p>
        <BaseButton small @click="openInBuild(sheet)">Open in Build</BaseButton>
      </div>
      <TypedText v-for="(field, line) in sheet.typed" :key="line" class="change" :field />
    </section>
    <template #actions>
      <BaseButton @click="pdf.isChoosing = false">Cancel</BaseButton>
      <BaseButton v-if="partyName" variant="primary" @click="notices.attempt(bringToParty)">
        Bring the typing to {{ partyName }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
section {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

.who {
  display: flex;
  align-items: baseline;
  gap: var(--space-2);
}

h3 {
  overflow-wrap: anywhere;
}

.who p {
  flex: 1 0 auto;
}

.change {
  margin-top: var(--space-1);
  font-size: var(--text-sm);
}
</style>
