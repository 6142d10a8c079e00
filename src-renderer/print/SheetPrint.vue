<script setup lang="ts">
import type { SheetRequest } from '@core/host/contract'
import type { Paper } from '@core/publish/sheet/print-options'
import type { SheetStage } from '@core/host/sheet-page'
import { BookOpen, Printer } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, onScopeDispose, ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import BaseSwitch from '../design/BaseSwitch.vue'
import EmptyState from '../design/EmptyState.vue'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import GmNotesSwitch from './GmNotesSwitch.vue'
import PrintDesk from './PrintDesk.vue'
import ProgressCard from './ProgressCard.vue'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import { defaultPaper } from './default-paper'
import { useRenderedPdf } from './rendered-pdf'
import { useSheetChoices } from './sheet-choices'
import { useCharacterFiles } from '../character-files/character-files-store'

const STAGES: Record<SheetStage, { label: string; done: number }> = {
  'laying-out': { label: 'Laying out the pages…', done: 0.3 },
  writing: { label: 'Writing the PDF…', done: 0.7 },
  'adding-fields': { label: 'Adding the fields…', done: 0.9 },
}

const characters = useCharacterFiles()
const navigation = useNavigationStore()

const paper = useLocalStorage<Paper>('print.paper', defaultPaper(navigator.language))
const choices = useSheetChoices()
const request = computed(
  (): SheetRequest | undefined => choices.request && { ...choices.request, paper: paper.value },
)

const stage = ref<SheetStage>('laying-out')
onScopeDispose(host.on('sheetStage', (reached) => (stage.value = reached)))

let cancelled = false
const rendering = useRenderedPdf(request, async (asked) => {
  cancelled = false
  try {
    return await host.renderSheet(asked)
  } catch (error) {
    if (cancelled) return undefined
    throw error
  }
})

async function cancel(): Promise<void> {
  cancelled = true
  await host.cancelSheet()
}

async function sendToPrinter(): Promise<void> {
  if (request.value) await host.printSheet(request.value)
}

async function createCharacter(): Promise<void> {
  if (await characters.create()) navigation.show('build')
}
</script>

<template>
  <EmptyState v-if="choices.offered.length === 0" :icon="BookOpen" title="No sheet to print">
    A sheet comes from a book’s rules for making characters. Open a book that has some.
    <template #actions>
      <BaseButton variant="primary" @click="navigation.show('library')"
        >Go to the library</BaseButton
      >
    </template>
  </EmptyState>

  <EmptyState v-else-if="!request" :icon="Printer" title="No character is open">
    Build a character and print the finished sheet, or print a blank one to fill in by hand.
    <template #actions>
      <BaseButton variant="primary" @click="createCharacter">New character</BaseButton>
      <BaseButton
        v-for="{ value, label } in choices.offered.slice(1)"
        :key="value"
        @click="choices.kind = value"
        >{{ value === 'blank' ? 'Blank sheet' : label }}</BaseButton
      >
    </template>
  </EmptyState>

  <PrintDesk v-else :rendering :file-name="choices.fileName" :send-to-printer>
    <template #options>
      <SegmentedChoice v-model="choices.kind" label="Sheet" :options="choices.offered" />
      <SegmentedChoice
        v-model="paper"
        label="Paper"
        :options="[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ]"
      />
      <BaseSwitch v-model="choices.inkSaving" label="Save ink" title="Black, with no tints" />
      <BaseSwitch
        v-if="choices.canFill"
        v-model="choices.fillable"
        label="Fillable"
        title="Fields to type in with a PDF reader. Open the PDF here again to take up the changes."
      />
      <BaseSwitch
        v-if="choices.canAddRules"
        v-model="choices.withRules"
        label="With rules"
        title="Adds a booklet of only the passages and table rows that the character uses"
      />
      <GmNotesSwitch v-if="choices.kind !== 'screen'" />
    </template>
    <ProgressCard
      :rendering
      :stage="STAGES[stage]"
      work="Printing"
      again="Make the pages"
      @cancel="cancel"
    />
  </PrintDesk>
</template>
