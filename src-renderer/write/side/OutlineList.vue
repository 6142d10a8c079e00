<script setup lang="ts">
import { computed } from 'vue'
import { useBookStore } from '../../book/book-store'
import RowList from '../../design/RowList.vue'
import { useWriteStore } from '../write-store'

const books = useBookStore()
const write = useWriteStore()

const sections = computed(
  () => books.book?.sections.filter(({ file }) => file === write.openFile) ?? [],
)
const current = computed(() => sections.value.findLast(({ line }) => line <= write.cursorLine))
const highest = computed(() => sections.value.reduce((top, { depth }) => Math.min(top, depth), 6))
</script>

<template>
  <RowList
    v-if="sections.length > 0"
    v-slot="{ row }"
    class="outline"
    label="Headings of this chapter"
    :rows="sections"
    :current
    :height="28"
    @choose="(section, quietly) => write.openAt(section, { margin: 8, quietly })"
  >
    <span
      class="truncated"
      :class="{ top: row.depth === highest }"
      :title="row.title"
      :style="{ paddingLeft: `${(row.depth - highest) * 0.7}rem` }"
    >
      {{ row.title }}
    </span>
  </RowList>
  <p v-else class="faint-note">
    This chapter’s headings will be listed here. Start a line with # to make one.
  </p>
</template>

<style scoped>
.outline {
  margin-top: var(--space-2);
  font-size: var(--text-sm);
}

.top {
  font-weight: 600;
}

p {
  padding: var(--space-4);
}
</style>
