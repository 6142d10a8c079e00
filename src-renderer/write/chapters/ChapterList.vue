<script setup lang="ts">
import { isBookPage } from '@core/book/book-info'
import { fileNameOf, MARKDOWN_FILE, titleOf, withoutExtension } from '@core/book/paths'
import { ArrowDown, ArrowUp, Ellipsis, Lock, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef } from 'vue'
import { useBookStore } from '../../book/book-store'
import BaseButton from '../../design/BaseButton.vue'
import BaseMenu from '../../design/BaseMenu.vue'
import IconButton from '../../design/IconButton.vue'
import type { MenuItem } from '../../design/menu-item'
import NameDialog, { type NameQuestion } from '../../design/NameDialog.vue'
import RowList from '../../design/RowList.vue'
import { useNoticeStore } from '../../shell/notice-store'
import { useDeskStore } from '../files/desk-store'
import { useWriteStore } from '../write-store'
import { canStandAt, useChapterStore } from './chapter-store'

const chapters = useChapterStore()
const desks = useDeskStore()
const books = useBookStore()
const notices = useNoticeStore()
const write = useWriteStore()

const question = shallowRef<NameQuestion>()
const dragged = ref<string>()
const dropIndex = ref<number>()

const isLocked = (path: string): boolean => desks.desk?.isReadOnly(path) ?? false
const rows = computed(() => [
  ...chapters.order,
  ...(desks.desk?.paths.filter((path) => isLocked(path) && MARKDOWN_FILE.test(path)) ?? []),
])

const actions = computed(() => {
  const { order, move } = chapters
  const path = write.openFile ?? ''
  const index = order.indexOf(path)
  const isFixed = index < 0 || isBookPage({ path }) || desks.terms?.isSingleFile
  const moving = (by: number): Omit<MenuItem, 'label'> => ({
    disabled: !canStandAt(order, path, index + by),
    run: () => move(path, (from) => from + by),
  })
  return [
    { label: 'Rename the file…', icon: Pencil, keys: 'F2', disabled: isFixed, run: askToRename },
    { label: 'Move up', icon: ArrowUp, keys: 'Alt-ArrowUp', ...moving(-1) },
    { label: 'Move down', icon: ArrowDown, keys: 'Alt-ArrowDown', ...moving(1) },
    {
      label: 'Move to the trash',
      icon: Trash2,
      keys: 'Delete',
      disabled: isFixed || order.length < 2,
      run: () => chapters.remove(path),
    },
  ]
})

/** Of each file's first section, in the whole book, whoever it is being viewed as. */
const titles = computed(() => {
  const { sections = [], layers } = books.book ?? {}
  const byId = new Map(sections.map(({ id, title }) => [id, title]))
  const merged = layers?.merged.map((at) => ({ ...at, title: byId.get(at.sectionId) })) ?? []
  const lowestLast = [...sections, ...merged].sort((a, b) => b.line - a.line)
  return new Map(lowestLast.map(({ file, title }) => [file, title]))
})

function titleAt(file: string): string {
  if (isBookPage({ path: file }) || /^@[^/]+\/book\.md$/.test(file)) return 'Title and settings'
  return titles.value.get(file) ?? titleOf(file)
}

function askForNew(): void {
  question.value = {
    title: 'New chapter',
    description: 'It comes after the one that is open. Drag it to move it.',
    label: 'Title',
    action: 'Add chapter',
    suggestion: '',
    answer: chapters.create,
  }
}

function askToRename(): void {
  const path = write.openFile ?? ''
  question.value = {
    title: `Rename ${fileNameOf(path)}`,
    description:
      'Links to it will follow. Its title is its first heading, which you change in the text.',
    label: 'File name',
    action: 'Rename',
    suggestion: withoutExtension(fileNameOf(path)),
    answer: (name) => chapters.rename(path, name),
  }
}

/** The dialog gives the focus back to its button as it goes, but she wants to write. */
async function closeQuestion(): Promise<void> {
  question.value = undefined
  await nextTick()
  setTimeout(() => write.view?.focus())
}

function choose(path: string, quietly: boolean): void {
  write.open(path)
  if (!quietly) write.view?.focus()
}

function onKey(event: KeyboardEvent): void {
  const action = actions.value.find(
    ({ keys }) => keys === `${event.altKey ? 'Alt-' : ''}${event.key}`,
  )
  if (!action) return
  event.preventDefault()
  if (!action.disabled) void notices.attempt(action.run)
}

function dragOver(event: DragEvent, index: number): void {
  const fits = canStandAt(chapters.order, dragged.value ?? '', index)
  dropIndex.value = fits ? index : undefined
  if (fits) event.preventDefault()
}

function dropSide(index: number): string | undefined {
  if (index !== dropIndex.value) return undefined
  return index < chapters.order.indexOf(dragged.value ?? '') ? 'drop-above' : 'drop-below'
}
</script>

<template>
  <div class="chapter-list">
    <RowList
      v-slot="{ row, index }"
      label="Chapters"
      :rows
      :current="write.openFile"
      :height="42"
      @choose="choose"
      @keydown="onKey"
    >
      <span
        class="chapter"
        :class="dropSide(index)"
        :draggable="!isLocked(row)"
        @dragstart="dragged = row"
        @dragover="dragOver($event, index)"
        @dragend="dragged = dropIndex = undefined"
        @drop.stop.prevent="chapters.move(dragged ?? '', () => index)"
      >
        <span class="title truncated">{{ titleAt(row) }}</span>
        <small class="truncated">{{ row }}</small>
        <Lock v-if="isLocked(row)" role="img" :aria-hidden="false" aria-label="Read-only" />
      </span>
    </RowList>
    <footer v-if="!desks.terms?.isSingleFile">
      <BaseButton small :icon="Plus" @click="askForNew">New chapter</BaseButton>
      <BaseMenu :items="actions"
        ><IconButton small :icon="Ellipsis" label="Rename, move or delete the chapter"
      /></BaseMenu>
    </footer>
    <NameDialog v-if="question" :question @close="closeQuestion" />
  </div>
</template>

<style scoped>
.chapter-list {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  padding-top: var(--space-2);
}

.chapter {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: center;
  height: 100%;
  line-height: 1.25;
}

.title {
  font-weight: 560;
}

small {
  grid-row: 2;
  color: var(--ink-faint);
  font-size: var(--text-xs);
}

.chapter .lucide {
  grid-area: 1 / 2 / 3;
  align-self: center;
  width: 0.8rem;
  color: var(--ink-faint);
}

.drop-above {
  box-shadow: 0 -2px var(--accent);
}

.drop-below {
  box-shadow: 0 2px var(--accent);
}

footer {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
