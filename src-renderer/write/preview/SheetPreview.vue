<script setup lang="ts">
import { blankPrintout, printoutOf } from '@core/publish/sheet/printout'
import { ScrollText } from '@lucide/vue'
import { useElementSize, useSessionStorage } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useBookStore } from '../../book/book-store'
import { useCharacterStore } from '../../character/character-store'
import EmptyState from '../../design/EmptyState.vue'
import CharacterSheet from '../../print/sheet/CharacterSheet.vue'
import '../../print/sheet/paper.css'
import { readableCharacter } from '../readable-character'

/** In millimetres, as on A4 paper. */
const [WIDTH, MARGIN] = [184, 8]
const PIXELS_A_MILLIMETRE = 96 / 25.4

const books = useBookStore()
const characters = useCharacterStore()
const { width: room } = useElementSize(useTemplateRef('desk'))
const wanted = useSessionStorage('previewed-character', '')

const choices = computed(() => {
  const { character } = characters
  const examples = (books.source?.characters ?? []).flatMap(({ path, text }) => {
    const example = readableCharacter({ path, text })
    return example ? { key: path, label: example.name || path, character: example } : []
  })
  return [
    ...(character
      ? [{ key: 'open', label: `${character.name || 'Unnamed'} (open in Build)`, character }]
      : []),
    ...examples,
    { key: 'blank', label: 'A blank sheet', character: undefined },
  ]
})
const chosen = computed(
  () => choices.value.find(({ key }) => key === wanted.value) ?? choices.value[0],
)

const printout = computed(() => {
  const { readable: rules, asPlayer } = books
  if (!rules?.buildsCharacters) return undefined
  const character = asPlayer ? undefined : chosen.value?.character
  return character ? printoutOf(rules, character) : blankPrintout(rules)
})

const paper = computed(() => ({
  width: `${WIDTH}mm`,
  padding: `${MARGIN}mm`,
  zoom: Math.min(1.15, room.value / ((WIDTH + 2 * MARGIN) * PIXELS_A_MILLIMETRE)) || 1,
}))
</script>

<template>
  <section v-if="printout" class="sheet-preview" aria-label="Preview of the sheet">
    <select
      v-if="!books.asPlayer"
      :value="chosen?.key"
      aria-label="Character"
      @change="wanted = ($event.target as HTMLSelectElement).value"
    >
      <option v-for="{ key, label } in choices" :key :value="key">{{ label }}</option>
    </select>
    <div ref="desk" class="desk" tabindex="0">
      <div class="sheet-paper" :style="paper">
        <CharacterSheet role="group" :printout :width="WIDTH" />
      </div>
    </div>
  </section>
  <EmptyState v-else :icon="ScrollText" title="No sheet yet">
    When a rules block asks the player for something, the character sheet shows here as you type.
  </EmptyState>
</template>

<style scoped>
.sheet-preview {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--surface-sunken);
}

select {
  margin: var(--space-2) var(--space-3);
}

.desk {
  padding: 0 var(--space-1) var(--space-4) var(--space-3);
  overflow: hidden scroll;
  outline-offset: -2px;
}

.sheet-paper {
  box-sizing: content-box;
  margin: 0 auto;
  background: white;
  box-shadow: var(--shadow-sm);
}

/* The sheet is designed for a page without the app's base styles. */
:where(.sheet-paper) :deep(:where(*)) {
  box-sizing: content-box;
}
</style>
