<script setup lang="ts">
import type { Section } from '@core/book/model'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { markLine } from './mark-line'
import { findPart, partsOf } from './parts'
import PartView from './PartView.vue'

const {
  sectionId,
  line = undefined,
  withChildren,
} = defineProps<{ sectionId: string; line?: number; withChildren?: boolean }>()

const TOP_LEVEL = 2

const lookup = useBookLookup()
const root = useTemplateRef('root')

const top = computed(() => lookup.sections.get(sectionId))
const parts = computed(() => {
  if (!top.value) return []
  const children = withChildren ? lookup.descendantsOf(sectionId) : []
  return [top.value, ...children].flatMap(partsOf)
})

function levelOf({ depth }: Section): number {
  return Math.min(6, TOP_LEVEL + depth - (top.value?.depth ?? depth))
}

function scrollerOf(element: Element): Element {
  const scrolls = ['auto', 'scroll'].includes(getComputedStyle(element).overflowY)
  return scrolls || !element.parentElement ? element : scrollerOf(element.parentElement)
}

function showLine(): void {
  if (!root.value || !top.value) return
  const section = line === undefined ? top.value : lookup.sectionAt({ file: top.value.file, line })
  const index = Math.max(0, findPart(parts.value, section?.id ?? sectionId, line))
  const [part, element] = [parts.value[index], root.value.children[index]]
  if (part && element) markLine(scrollerOf(root.value), element, part, line)
}

onMounted(showLine)
watch([() => sectionId, () => line], showLine, { flush: 'post' })
</script>

<!-- It scrolls the nearest box that can scroll, so put it in one of its own. -->
<template>
  <div ref="root" class="passage-view">
    <PartView v-for="part in parts" :key="part.key" :part :level="levelOf(part.section)" />
    <p v-if="!top" class="gone">This passage is no longer in the book.</p>
  </div>
</template>

<style scoped>
.passage-view {
  --prose-size: var(--text-md);
}

.passage-view > :first-child > :deep(.section-heading) {
  margin-top: 0;
}

/* The passage's own heading needs no pointing out. */
.passage-view :deep(.section-heading.marked) {
  animation: none;
}

.gone {
  color: var(--ink-faint);
}
</style>
