<script setup lang="ts">
import { contentsOf } from '@core/reference/contents'
import { ChevronRight } from '@lucide/vue'
import { computed, nextTick, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import LongList from '../design/LongList.vue'
import type { LongListHandle } from '../design/use-long-list'
import { useNavigationStore } from '../shell/navigation-store'
import { outlineRows, type OutlineRow } from './outline'
import { useReadingStore } from './reading-store'

const ROW_HEIGHT = 28

const books = useBookStore()
const navigation = useNavigationStore()
const reading = useReadingStore()

/** Folds made by hand. Otherwise a section is unfolded while it is being read. */
const chosenFolds = reactive(new Map<string, boolean>())
/** The row that the arrow keys move. */
const cursor = ref(0)

const contents = computed(() => books.readable && contentsOf(books.readable.book))
const direction = computed(() => books.readable?.book.info.direction)
const path = computed(() => contents.value?.pathTo(reading.sectionId) ?? [])
const rows = computed(() => {
  const onPath = new Set(path.value)
  if (!contents.value) return []
  return outlineRows(contents.value, (one) => chosenFolds.get(one.id) ?? onPath.has(one))
})
const current = computed(() => rows.value.findLastIndex((row) => path.value.includes(row.item)))

const list = useTemplateRef<LongListHandle>('list')

async function moveCursor(index: number): Promise<void> {
  cursor.value = Math.max(0, Math.min(index, rows.value.length - 1))
  await nextTick()
  await list.value?.goTo(cursor.value)
}

function fold({ item }: OutlineRow, unfolded: boolean): void {
  chosenFolds.set(item.id, unfolded)
}

/** What was unfolded stays so, or the rows would slide away under the pointer. */
function show(row: OutlineRow): void {
  for (const { id } of path.value) if (!chosenFolds.has(id)) chosenFolds.set(id, true)
  fold(row, true)
  navigation.showPassage({ sectionId: row.item.sectionId })
}

function onKey(event: KeyboardEvent): void {
  const row = rows.value[cursor.value]
  if (!row || event.altKey) return
  const parent = rows.value.findIndex(({ item }) => item.id === row.item.parentId)
  const [inward, outward] = direction.value
    ? ['ArrowLeft', 'ArrowRight']
    : ['ArrowRight', 'ArrowLeft']
  const action = {
    ArrowDown: () => moveCursor(cursor.value + 1),
    ArrowUp: () => moveCursor(cursor.value - 1),
    Home: () => moveCursor(0),
    End: () => moveCursor(Infinity),
    [inward]: () => fold(row, true),
    [outward]: () => (row.unfolded || parent < 0 ? fold(row, false) : moveCursor(parent)),
    Enter: () => show(row),
  }[event.key]
  if (!action) return
  event.preventDefault()
  void action()
}

const followReading = (): Promise<void> => moveCursor(current.value)
onMounted(followReading)
watch(() => reading.sectionId, followReading)
</script>

<template>
  <LongList
    ref="list"
    v-slot="{ row, index }"
    :rows
    :height="ROW_HEIGHT"
    class="contents"
    :dir="direction"
    role="tree"
    aria-label="Contents"
    tabindex="0"
    :aria-activedescendant="list?.isRendered(cursor) ? `contents-${cursor}` : undefined"
    @keydown="onKey"
  >
    <div
      :id="`contents-${index}`"
      class="row"
      :class="{ cursor: index === cursor }"
      :style="{ '--level': row.level, height: `${ROW_HEIGHT}px` }"
      role="treeitem"
      :aria-level="row.level + 1"
      :aria-selected="index === current"
      :aria-expanded="row.hasChildren ? row.unfolded : undefined"
      :title="row.item.title"
      @click="show(row)"
    >
      <span v-if="row.hasChildren" class="fold" @click.stop="fold(row, !row.unfolded)">
        <ChevronRight aria-hidden="true" />
      </span>
      <span class="truncated">{{ row.item.title }}</span>
    </div>
  </LongList>
</template>

<style scoped>
.contents {
  padding: 0 var(--space-2) var(--space-4);
  outline: none;
  user-select: none;
}

.row {
  display: flex;
  align-items: center;
  padding-block: 0;
  padding-inline: calc(1.5rem + var(--level) * 0.75rem) var(--space-2);
  border-radius: var(--radius-md);
  color: var(--ink-soft);
  font-size: 0.9rem;
  scroll-margin-block: 3rem;
  cursor: pointer;
}

.row[aria-level='1'] {
  color: var(--ink);
  font-size: var(--text-md);
  font-weight: 560;
}

.row:hover {
  background: var(--surface-hover);
}

.row[aria-selected='true'] {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

.contents:focus-visible .cursor {
  outline: var(--focus-ring);
  outline-offset: -2px;
}

.fold {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.5rem;
  height: 100%;
  margin-inline-start: -1.5rem;
  color: var(--ink-faint);
}

.fold .lucide {
  width: 0.8rem;
}

.fold:dir(rtl) {
  scale: -1 1;
}

[aria-expanded='true'] .lucide {
  rotate: 90deg;
}
</style>
