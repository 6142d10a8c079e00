<script setup lang="ts">
import type { TypedField } from '@core/print/model'
import { withTyped, withTypedAsNotes } from '@core/print/typed-changes'
import { FilePen } from '@lucide/vue'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import { counted } from '../design/counted'
import { useNoticeStore } from '../notice-store'

const characters = useCharacterStore()
const notices = useNoticeStore()

/** What her rules have no place for, as she now stands, becomes a note. */
function accept(fields: TypedField[]): void {
  characters.settleTyped(fields, (rules, opened) =>
    fields.reduce((character, field) => {
      const changed = withTyped(rules, character, field)
      if (!changed)
        notices.show(`${field.label} does not fit the character, so it is in the notes.`)
      return changed ?? withTypedAsNotes(character, [field])
    }, opened),
  )
}

function keepAsNote(field: TypedField): void {
  characters.settleTyped([field], (_, character) => withTypedAsNotes(character, [field]))
}
</script>

<template>
  <section v-if="characters.typed.length > 0" class="typed-changes" aria-label="Typed into the PDF">
    <header>
      <FilePen aria-hidden="true" />
      <p>{{ counted(characters.typed.length, 'change') }} typed into the PDF</p>
      <BaseButton small variant="primary" @click="accept(characters.typed)">Accept all</BaseButton>
    </header>
    <ul>
      <li v-for="field in characters.typed" :key="field.path" :aria-label="field.label">
        <p>
          <strong>{{ field.label }}</strong>
          <del v-if="field.printed">{{ field.printed }}</del>
          <ins>{{ field.typed || '(cleared)' }}</ins>
        </p>
        <BaseButton small @click="accept([field])">Accept</BaseButton>
        <BaseButton small @click="keepAsNote(field)">Keep as a note</BaseButton>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.typed-changes {
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--warning-soft);
}

header,
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-block: 2px;
}

header {
  font-weight: 600;
}

p {
  flex: 1;
  overflow-wrap: anywhere;
}

ul {
  max-height: 10rem;
  margin: 0;
  padding: 0;
  overflow-y: auto;
}

del,
ins {
  margin-left: var(--space-2);
}

ins {
  text-decoration: none;
}

del + ins::before {
  content: '→';
  margin-right: var(--space-2);
}
</style>
