<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { computed, onScopeDispose, ref, useTemplateRef } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import PdfNotes from './PdfNotes.vue'
import PdfPreview, { type Zoom } from './PdfPreview.vue'
import { printPages } from './print-pages'
import type { Rendering } from './rendered-pdf'
import ZoomControls from './ZoomControls.vue'

const { rendering, fileName, sendToPrinter } = defineProps<{
  rendering: Rendering
  /** To suggest, without an extension. */
  fileName: string
  /** Without it, the PDF's own pages are printed. */
  sendToPrinter?: () => Promise<void>
}>()

const notices = useNoticeStore()
const { shown, fault, busy, latest } = rendering
const zoom = ref<Zoom>('page')
const preview = useTemplateRef('preview')
const printing = ref<{ pagesReady: number; stop: AbortController }>()

const isUnusable = computed(() => !!fault.value || !(shown.value || busy.value))
const summary = computed(() => {
  const count = shown.value?.pages.length
  if (count === undefined) return busy.value ? 'Making the pages…' : ''
  const ready = printing.value?.pagesReady
  if (ready) return `Preparing page ${ready} of ${count} for the printer…`
  return count === 1 ? '1 page' : `${count} pages`
})

async function save(): Promise<void> {
  const pdf = (await latest())?.pdf
  if (!pdf) return
  const path = await host.savePdf(fileName, pdf).catch(notices.showError)
  if (path) notices.show(`Saved ${path}`, { label: 'Show file', run: () => host.reveal(path) })
}

async function printShown(stop: AbortController): Promise<void> {
  const pages = (await latest())?.pages ?? []
  await printPages(pages, stop.signal, (pagesReady) => (printing.value = { pagesReady, stop }))
}

async function print(): Promise<void> {
  if (printing.value) return
  const stop = new AbortController()
  printing.value = { pagesReady: 0, stop }
  await (sendToPrinter ? sendToPrinter() : printShown(stop)).catch(notices.showError)
  printing.value = undefined
}

// From elsewhere the menu's Print only leads here; from here it prints.
onScopeDispose(host.on('menuCommand', (command) => command === 'print' && void print()))
onScopeDispose(() => printing.value?.stop.abort())
</script>

<template>
  <div class="print-desk" :aria-busy="busy">
    <div class="toolbar wrapping-row">
      <slot name="options" />
      <div class="output wrapping-row">
        <p class="summary truncated faint-note" role="status">{{ summary }}</p>
        <ZoomControls v-model="zoom" :magnification="preview?.magnification ?? 1" />
        <BaseButton v-if="printing?.pagesReady" @click="printing.stop.abort()"
          >Cancel printing</BaseButton
        >
        <BaseButton v-else :icon="Printer" :disabled="!!printing || isUnusable" @click="print"
          >Print…</BaseButton
        >
        <BaseButton variant="primary" :icon="Download" :disabled="isUnusable" @click="save"
          >Save PDF…</BaseButton
        >
      </div>
    </div>
    <div class="pages flex-column">
      <PdfNotes :rendering />
      <PdfPreview ref="preview" :pages="shown?.pages ?? []" :zoom />
      <slot />
    </div>
  </div>
</template>

<style scoped>
/* Its toolbar stands in the workspace's grid, beside the choice of what to print. */
.print-desk {
  display: contents;
}

.toolbar {
  gap: var(--space-2) var(--space-3);
  padding: var(--space-2) var(--space-4) var(--space-2) 0;
  border-bottom: 1px solid var(--line);
}

/* These go to a second row together, when the options leave them too little room. */
.output {
  flex: auto;
  justify-content: end;
  min-width: 0;
}

/* Its width is fixed for wrapping, so that a longer message moves no button. */
.summary {
  flex-grow: 1;
  width: 3.25rem;
}

.pages {
  position: relative;
  grid-column: 1 / -1;
}
</style>
