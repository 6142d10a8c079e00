<script setup lang="ts">
import type { TypedField } from '@core/publish/sheet/model'
import { applyTypedField, withTypedAsNotes } from '@core/publish/sheet/typed-changes'
import { FilePen, Users } from '@lucide/vue'
import { computed } from 'vue'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import { counted } from '../design/counted'
import WarningBar from '../design/WarningBar.vue'
import { useNoticeStore } from '../shell/notice-store'
import { usePartyPdfStore } from './party-pdf-store'
import TypedText from './TypedText.vue'
import { useCharacterFiles } from './character-files-store'

const characters = useCharacterStore()
const files = useCharacterFiles()
const notices = useNoticeStore()
const partyPdf = usePartyPdfStore()

const othersWhoTyped = computed(() =>
  partyPdf.waiting
    .filter(
      ({ typed, character }) =>
        typed.length > 0 && character.book.id === characters.character?.book.id,
    )
    .map(({ character }) => character.name || 'Unnamed'),
)

function dismiss(fields: TypedField[]): void {
  files.typed = files.typed.filter((field) => !fields.includes(field))
}

/** A change that fits no field of the character becomes a note. */
function accept(fields: TypedField[]): void {
  dismiss(fields)
  characters.replace((rules, opened) =>
    fields.reduce((character, field) => {
      const changed = applyTypedField(rules, character, field)
      if (!changed)
        notices.show(`${field.label} does not fit the character, so it is in the notes.`)
      return changed ?? withTypedAsNotes(character, [field])
    }, opened),
  )
}

function keepAsNote(field: TypedField): void {
  dismiss([field])
  characters.replace((_, character) => withTypedAsNotes(character, [field]))
}
</script>

<template>
  <section v-if="files.typed.length > 0" class="typed-changes" aria-label="Typed into the PDF">
    <header class="flex-row">
      <FilePen aria-hidden="true" />
      <p class="grows">{{ counted(files.typed.length, 'change') }} typed into the PDF</p>
      <BaseButton small variant="primary" @click="accept(files.typed)">Accept all</BaseButton>
    </header>
    <ul>
      <li v-for="field in files.typed" :key="field.path" class="flex-row" :aria-label="field.label">
        <TypedText class="grows" :field />
        <BaseButton small @click="accept([field])">Accept</BaseButton>
        <BaseButton small @click="keepAsNote(field)">Keep as a note</BaseButton>
      </li>
    </ul>
  </section>
  <WarningBar v-if="othersWhoTyped.length > 0" tone="info" :icon="Users">
    {{ partyPdf.file?.fileName }} also has typing for {{ othersWhoTyped.join(', ') }}.
    <template #actions>
      <BaseButton small @click="partyPdf.isChoosing = true">Choose a sheet…</BaseButton>
      <BaseButton small variant="quiet" @click="partyPdf.settle(partyPdf.waiting)"
        >Leave it in the PDF</BaseButton
      >
    </template>
  </WarningBar>
</template>

<style scoped>
.typed-changes {
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--warning-soft);
}

header,
li {
  padding-block: 2px;
}

header {
  font-weight: 600;
}

ul {
  max-height: 10rem;
  padding: 0;
  overflow-y: auto;
}
</style>
