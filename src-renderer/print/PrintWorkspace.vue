<script setup lang="ts">
import { formatCharacter } from '@core/character/file-format'
import type { Paper, SheetRequest } from '@core/host/contract'
import { BookOpen, CircleAlert, Download, Printer } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, onScopeDispose, ref, useTemplateRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { host } from '../host'
import { useNavigationStore } from '../navigation-store'
import { useNoticeStore } from '../notice-store'
import PdfPreview, { type Zoom } from './PdfPreview.vue'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import ZoomControls from './ZoomControls.vue'
import { defaultPaper } from './default-paper'
import { useRenderedSheet } from './rendered-sheet'

const books = useBookStore()
const characters = useCharacterStore()
const navigation = useNavigationStore()
const notices = useNoticeStore()

const paper = useLocalStorage<Paper>('print.paper', defaultPaper(navigator.language))
const blank = ref(false)
const zoom = ref<Zoom>('page')
const preview = useTemplateRef('preview')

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

const { sheet, fault, busy, retry, latest } = useRenderedSheet(request)
const printing = ref(false)

const summary = computed(() => {
  const count = sheet.value?.pages.length
  if (count === undefined) return fault.value ? '' : 'Making the sheet…'
  return count === 1 ? '1 page' : `${count} pages`
})

async function save(): Promise<void> {
  const pdf = (await latest())?.pdf
  if (!pdf) return
  const name = blank.value ? '' : characters.character?.name.trim()
  try {
    const path = await host.savePdf(name || `${books.book?.info.title} sheet`, pdf)
    if (path) notices.show(`Saved ${path}`, { label: 'Show file', run: () => host.reveal(path) })
  } catch (error) {
    notices.showError(error)
  }
}

async function print(): Promise<void> {
  if (!request.value || printing.value) return
  printing.value = true
  await host.printSheet(request.value).catch(notices.showError)
  printing.value = false
}

// From elsewhere the menu's Print only leads here; from here it prints.
onScopeDispose(host.on('menuCommand', (command) => command === 'print' && void print()))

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

  <div v-else class="print-workspace" :aria-busy="busy">
    <div class="toolbar">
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
      <p class="summary truncated" role="status">{{ summary }}</p>
      <ZoomControls v-model="zoom" :magnification="preview?.magnification ?? 1" />
      <BaseButton :icon="Printer" :disabled="printing || !!fault" @click="print">Print…</BaseButton>
      <BaseButton variant="primary" :icon="Download" :disabled="!!fault" @click="save"
        >Save PDF…</BaseButton
      >
    </div>
    <p v-if="fault" class="fault" role="alert">
      <CircleAlert aria-hidden="true" />
      <span>{{ fault }}</span>
      <BaseButton small :disabled="busy" @click="retry">Try again</BaseButton>
    </p>
    <PdfPreview ref="preview" :pages="sheet?.pages ?? []" :zoom />
  </div>
</template>

<style scoped>
.print-workspace {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  height: 100%;
}

.toolbar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
}

.summary {
  flex: 1;
  color: var(--ink-faint);
  font-size: var(--text-sm);
}

.fault {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
  background: var(--danger-soft);
  color: var(--danger);
}

.fault span {
  flex: 1;
}
</style>
