<script setup lang="ts">
import type { BookRequest } from '@core/host/contract'
import type { TypesetStage } from '@core/publish/book/model'
import { computed, onScopeDispose, ref } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseSwitch from '../design/BaseSwitch.vue'
import { host } from '../shell/host'
import { useBookOptions } from './book-options'
import GmNotesSwitch from './GmNotesSwitch.vue'
import PrintDesk from './PrintDesk.vue'
import { useRenderedPdf } from './rendered-pdf'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import ProgressCard from './ProgressCard.vue'

const STAGES: Record<TypesetStage, { label: string; done: number }> = {
  reading: { label: 'Reading the book…', done: 0.1 },
  'laying-out': { label: 'Laying out the pages…', done: 0.4 },
  writing: { label: 'Writing the PDF…', done: 0.8 },
  binding: { label: 'Binding in the sheet…', done: 0.95 },
}

const books = useBookStore()
const options = useBookOptions()

const request = computed((): BookRequest | undefined => {
  const { location, rules, edits } = books
  const { paper, withRules, withGm } = options
  if (!location || !rules) return undefined
  const withSheet = options.withSheet && rules.buildsCharacters
  return { bookLocation: location, edits, paper, withRules, withGm, withSheet }
})

const stage = ref<TypesetStage>('reading')
onScopeDispose(host.on('typesetStage', (reached) => (stage.value = reached)))

const rendering = useRenderedPdf(request, host.typesetBook)
onScopeDispose(() => rendering.busy.value && void host.cancelTypesetting())
</script>

<template>
  <PrintDesk :rendering :file-name="books.book?.info.title ?? ''">
    <template #options>
      <SegmentedChoice
        v-model="options.paper"
        label="Paper"
        :options="[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
          { value: 'a5', label: 'A5' },
        ]"
      />
      <BaseSwitch
        v-if="books.rules?.buildsCharacters"
        v-model="options.withSheet"
        label="Blank sheet"
      />
      <BaseSwitch
        v-if="books.book?.rulesBlocks.length"
        v-model="options.withRules"
        label="Rules blocks"
      />
      <GmNotesSwitch />
    </template>
    <ProgressCard
      :rendering
      :stage="STAGES[stage]"
      work="Typesetting"
      again="Typeset the book"
      @cancel="host.cancelTypesetting()"
    />
  </PrintDesk>
</template>
