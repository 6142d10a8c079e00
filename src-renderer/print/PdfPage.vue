<script setup lang="ts">
import { useDevicePixelRatio, useElementVisibility } from '@vueuse/core'
import type { PDFPageProxy } from 'pdfjs-dist'
import { computed, onWatcherCleanup, ref, useTemplateRef, watchEffect } from 'vue'
import { useNoticeStore } from '../shell/notice-store'

/** Later pages are drawn only while in view, to spare memory. */
const ALWAYS_DRAWN = 4

const { page, scale } = defineProps<{ page: PDFPageProxy; scale: number }>()

const notices = useNoticeStore()
const frame = useTemplateRef('frame')
const holder = useTemplateRef('holder')
const visible = useElementVisibility(frame)
const { pixelRatio } = useDevicePixelRatio()
const text = ref('')

/** Whole device pixels, so that the picture is never resampled. */
const pixels = computed(() => {
  const viewport = page.getViewport({ scale: scale * pixelRatio.value })
  return { viewport, width: Math.floor(viewport.width), height: Math.floor(viewport.height) }
})

// Drawn out of sight and then swapped in, so that the old picture stays until the new one is whole.
watchEffect(async () => {
  if (page.pageNumber > ALWAYS_DRAWN && !visible.value) {
    page.cleanup()
    return holder.value?.replaceChildren()
  }
  const { viewport, width, height } = pixels.value
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const drawing = page.render({ canvas, viewport })
  let wanted = true
  onWatcherCleanup(() => {
    wanted = false
    drawing.cancel()
  })
  try {
    const [{ items }] = await Promise.all([page.getTextContent(), drawing.promise])
    if (!wanted) return
    holder.value?.replaceChildren(canvas)
    text.value = items.map((item) => ('str' in item ? item.str : '')).join(' ')
  } catch (error) {
    if (wanted) notices.showError(error)
  }
})
</script>

<template>
  <section
    ref="frame"
    class="page"
    :aria-label="`Page ${page.pageNumber}`"
    :style="{ width: `${pixels.width / pixelRatio}px`, height: `${pixels.height / pixelRatio}px` }"
  >
    <div ref="holder" class="holder" aria-hidden="true" />
    <p class="visually-hidden">{{ text }}</p>
  </section>
</template>

<style scoped>
.page {
  position: relative;
  flex: none;
  background: white;
  box-shadow: var(--shadow-lg);
}

.holder,
.holder :deep(canvas) {
  display: block;
  width: 100%;
  height: 100%;
}

/* The paper is white in either theme. */
.holder:empty::before {
  content: 'Drawing the page…';
  display: grid;
  place-items: center;
  height: 100%;
  color: #6b6560;
}
</style>
