<script setup lang="ts">
import { trailOf } from '@core/book/lineage'
import { boxOf } from '@core/reference/compendium/entry-look'
import type { ListedEntry } from '@core/reference/compendium/model'
import { BookOpen } from '@lucide/vue'
import { computed } from 'vue'
import { useBookLookup } from '../../book/book-lookup'
import BaseButton from '../../design/BaseButton.vue'
import { useNavigationStore } from '../../shell/navigation-store'
import { partsOf, type Part } from '../parts'
import PinButton from '../pins/PinButton.vue'
import ReaderPart from '../ReaderPart.vue'
import { useReferenceStore } from '../reference-store'

const { entry } = defineProps<{ entry: ListedEntry }>()

const lookup = useBookLookup()
const navigation = useNavigationStore()
const reference = useReferenceStore()

const section = computed(() => lookup.sections.get(entry.sectionId))
const parts = computed((): Part[] => {
  if (!section.value) return []
  const box = section.value.content.children[boxOf(section.value, entry)]
  const others = entry.partIds.flatMap((id) => lookup.sections.get(id) ?? [])
  const all = [section.value, ...others].flatMap(partsOf)
  const holder = box && all.find(({ blocks }) => blocks.includes(box))
  return holder ? [{ ...holder, opens: false, blocks: [box] }] : all
})
const trail = computed(() =>
  reference.book ? trailOf(reference.book, section.value?.parentId) : [],
)
</script>

<template>
  <article v-if="section" class="entry-pane" :aria-label="entry.name" tabindex="0">
    <header class="flex-row">
      <p class="truncated grows faint-note">{{ trail.join(' › ') }}</p>
      <BaseButton
        small
        :icon="BookOpen"
        @click="
          navigation.showPassage({
            sectionId: entry.sectionId,
            line: entry.isBoxed ? entry.line : undefined,
          })
        "
      >
        Show in the book
      </BaseButton>
      <PinButton :target="section" />
    </header>
    <ReaderPart
      v-for="part in parts"
      :key="part.key"
      :part
      :level="part.section === section ? 2 : 3"
      bare
    />
  </article>
</template>

<style scoped>
.entry-pane {
  --prose-size: 1.02rem;
  padding: var(--space-3) var(--space-5) var(--space-7);
  outline-offset: -2px;
  overflow: auto;
}

.entry-pane > * {
  max-width: 42rem;
}

header + .prose:not(.stat-block) > :deep(.section-heading) {
  margin-top: var(--space-3);
}
</style>
