<script setup lang="ts">
import { keptBackNote } from '@core/players-edition/kept-back'
import { onUnmounted, reactive, ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import BaseDialog from '../design/BaseDialog.vue'
import BaseSwitch from '../design/BaseSwitch.vue'
import { counted } from '../design/counted'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import { useBookStore } from './book-store'

const books = useBookStore()
const notices = useNoticeStore()
const open = ref(false)
const busy = ref(false)
const options = reactive({ withGm: false, withRules: false })

onUnmounted(
  host.on('menuCommand', (command) => {
    if (command !== 'export-site') return
    // Secrets are asked for each time, and never remembered.
    options.withGm = false
    if (books.book) open.value = true
    else notices.show('Open a book, then export its site.')
  }),
)

async function exportSite(): Promise<void> {
  if (books.location === undefined) return
  busy.value = true
  try {
    const report = await host.exportSite(books.location, { ...options })
    if (!report) return
    const { pages, frontPage, kept, keptBack } = report
    const left =
      kept.length > 0 ? ` Left in place, since you changed them: ${kept.join(', ')}.` : ''
    notices.showSaved(
      `Exported ${counted(pages, 'page')}. Open index.html to read them. ${keptBackNote(keptBack)}${left}`.trim(),
      frontPage,
    )
  } catch (error) {
    notices.showError(error)
  } finally {
    busy.value = false
    open.value = false
  }
}
</script>

<template>
  <BaseDialog
    v-model:open="open"
    title="Export site"
    description="Web pages of this book, with search and an index. Put them on any host, or them from disk."
  >
    <BaseSwitch v-model="options.withGm" label="Include notes for the GM" :disabled="busy" />
    <BaseSwitch v-model="options.withRules" label="Include rules blocks" :disabled="busy" />
    <template #actions>
      <BaseButton variant="primary" :disabled="busy" @click="exportSite">
        {{ busy ? 'Exporting…' : 'Choose a folder…' }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>
