<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import type { PDFPageProxy } from 'pdfjs-dist'
import { computed, useTemplateRef, watch } from 'vue'
import PdfPage from './PdfPage.vue'

export type Zoom = 'width' | 'page' | number

const PIXELS_PER_POINT = 96 / 72
const WIDEST_FIT = 1.5

const { pages, zoom, turnedTo } = defineProps<{
  pages: PDFPageProxy[]
  zoom: Zoom
  /** The number of a page to scroll to, whenever it changes. */
  turnedTo?: number
}>()

const desk = useTemplateRef('desk')
const room = useElementSize(desk)

watch(
  () => turnedTo,
  (number) => number && desk.value?.querySelectorAll('.page')[number - 1]?.scrollIntoView(),
  { flush: 'post' },
)

/** 1 is the size of the paper. */
const magnification = computed(() => {
  if (typeof zoom === 'number') return zoom
  const paper = pages[0]?.getViewport({ scale: PIXELS_PER_POINT })
  if (!paper || room.width.value === 0) return 1
  const across = Math.min(WIDEST_FIT, room.width.value / paper.width)
  return zoom === 'width' ? across : Math.min(across, room.height.value / paper.height)
})

defineExpose({ magnification })
</script>

<template>
  <div ref="desk" class="desk" role="region" aria-label="Preview" tabindex="0">
    <div class="pages">
      <PdfPage
        v-for="page in pages"
        :key="page.pageNumber"
        :page
        :scale="magnification * PIXELS_PER_POINT"
      />
    </div>
  </div>
</template>

<style scoped>
.desk {
  flex: 1;
  min-height: 0;
  padding: var(--space-5);
  overflow: auto;
  outline-offset: -2px;
  background: var(--surface-sunken);
  scroll-padding: var(--space-3);
  scrollbar-gutter: stable;
}

.pages {
  display: flex;
  flex-wrap: wrap;
  justify-content: safe center;
  gap: var(--space-5);
}
</style>
