<script setup lang="ts">
import { formatCharacter } from '@core/character/file-format'
import type { Paper, SheetRequest } from '@core/host/contract'
import { BookOpen, Printer } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { host } from '../host'
import { useNavigationStore } from '../navigation-store'
import PrintDesk from './PrintDesk.vue'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import { defaultPaper } from './default-paper'
import { useRenderedPdf } from './rendered-pdf'

const books = useBookStore()
const characters = useCharacterStore()
const navigation = useNavigationStore()

const paper = useLocalStorage<Paper>('print.paper', defaultPaper(navigator.language))
const blank = ref(false)

watch(
  () => characters.serial,
  () => (blank.value = false),
)

// Reading the rules makes a new request, and so a new PDF, whenever the book changes.
const request = computed((): SheetRequest | undefined => {
  const { location, rules, edits } = books
  if (!location || !rules?.buildsCharacters) return undefined
  const settings = { bookLocation: location, edits, paper: paper.value, blank: blank.value }
  if (blank.value) return { ...settings, characterText: '' }
  const { character } = characters
  return character && { ...settings, characterText: formatCharacter(character) }
})

const rendering = useRenderedPdf(request, async (asked) => ({ pdf: await host.renderSheet(asked) }))

const fileName = computed(() => {
  const name = blank.value ? '' : characters.character?.name.trim()
  return name || `${books.book?.info.title} sheet`
})

async function sendToPrinter(): Promise<void> {
  if (request.value) await host.printSheet(request.value)
}

async function createCharacter(): Promise<void> {
  if (await characters.create()) navigation.show('build')
}
</script>

<template>
  <EmptyState v-if="!books.rules?.buildsCharacters" :icon="BookOpen" title="No sheet to print">
    A sheet comes from a book’s rules for making characters. Open a book that has some.
    <template #actions>
      <BaseButton variant="primary" @click="navigation.show('library')"
        >Go to the library</BaseButton
      >
    </template>
  </EmptyState>

  <EmptyState
    v-else-if="!characters.character && !blank"
    :icon="Printer"
    title="No character is open"
  >
    Build a character and print the finished sheet, or print a blank one to fill in by hand.
    <template #actions>
      <BaseButton variant="primary" @click="createCharacter">New character</BaseButton>
      <BaseButton @click="blank = true">Blank sheet</BaseButton>
    </template>
  </EmptyState>

  <PrintDesk v-else :rendering :file-name :send-to-printer>
    <template #options>
      <SegmentedChoice
        v-model="blank"
        label="Sheet"
        :options="[
          { value: false, label: 'Filled' },
          { value: true, label: 'Blank' },
        ]"
      />
      <SegmentedChoice
        v-model="paper"
        label="Paper"
        :options="[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ]"
      />
    </template>
  </PrintDesk>
</template>
