<script setup lang="ts">
import type { Section } from '@core/book/model'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { markLine } from './mark-line'
import { usePartList } from './part-list'
import { findPart, partsOf } from './parts'
import PartView from './PartView.vue'

const {
  sectionId,
  line = undefined,
  withChildren,
} = defineProps<{
  sectionId: string
  line?: number
  withChildren?: boolean
  /** Cuts very long tables short. */
  abridged?: boolean
}>()

const TOP_LEVEL = 2
/** A passage of no more parts than this is rendered whole. */
const SHORT = 40

const lookup = useBookLookup()
const root = useTemplateRef('root')

const top = computed(() => lookup.sections.get(sectionId))
const parts = computed(() => {
  if (!top.value) return []
  const children = withChildren ? lookup.descendantsOf(sectionId) : []
  return [top.value, ...children].flatMap(partsOf)
})
const scroller = computed(() => root.value && scrollerOf(root.value))
const { rendered, goTo } = usePartList(scroller, root, () => parts.value, {
  margin: () => (parts.value.length > SHORT ? 600 : Infinity),
})

function levelOf({ depth }: Section): number {
  return Math.min(6, TOP_LEVEL + depth - (top.value?.depth ?? depth))
}

function scrollerOf(element: HTMLElement): HTMLElement {
  const scrolls = ['auto', 'scroll'].includes(getComputedStyle(element).overflowY)
  return scrolls || !element.parentElement ? element : scrollerOf(element.parentElement)
}

function showLine(): void {
  const view = scroller.value
  if (!view || !top.value) return
  const section = line === undefined ? top.value : lookup.sectionAt({ file: top.value.file, line })
  const index = Math.max(0, findPart(parts.value, section?.id ?? sectionId, line))
  void goTo(index, (element, part) => markLine(view, element, part, line))
}

onMounted(showLine)
watch([() => sectionId, () => line], showLine, { flush: 'post' })
</script>

<!-- It scrolls the nearest box that can scroll, so put it in one of its own. -->
<template>
  <div class="passage-view">
    <div class="list-spacer" :style="{ height: `${rendered.above}px` }" />
    <div ref="root">
      <PartView
        v-for="part in rendered.rows"
        :key="part.key"
        :class="{ first: part === parts[0] }"
        :part
        :level="levelOf(part.section)"
        :abridge-around="abridged ? (line ?? 0) : undefined"
      />
    </div>
    <div class="list-spacer" :style="{ height: `${rendered.below}px` }" />
    <p v-if="!top" class="gone faint-ink">This passage is no longer in the book.</p>
  </div>
</template>

<style scoped>
.passage-view {
  --prose-size: var(--text-md);
}

.first > :deep(.section-heading) {
  margin-top: 0;
}

/* The passage's own heading needs no pointing out. */
.passage-view :deep(.section-heading.marked) {
  animation: none;
}
</style>
