<script setup lang="ts">
import type { BookRequest } from '@core/host/contract'
import { computed, onScopeDispose } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseSwitch from '../design/BaseSwitch.vue'
import { host } from '../shell/host'
import { useBookOptions } from './book-options'
import GmNotesSwitch from './GmNotesSwitch.vue'
import PrintDesk from './PrintDesk.vue'
import { useRenderedPdf } from './rendered-pdf'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import TypesetProgress from './TypesetProgress.vue'

const books = useBookStore()
const options = useBookOptions()

const request = computed((): BookRequest | undefined => {
  const { location, rules, edits } = books
  const { paper, withRules, withGm } = options
  if (!location || !rules) return undefined
  const withSheet = options.withSheet && rules.buildsCharacters
  return { bookLocation: location, edits, paper, withRules, withGm, withSheet }
})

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
    <TypesetProgress :rendering />
  </PrintDesk>
</template>
