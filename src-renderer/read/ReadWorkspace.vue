<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent, reactive, useTemplateRef, watch, type Component } from 'vue'
import { useBookStore } from '../book/book-store'
import PlayerViewBar from '../book/PlayerViewBar.vue'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { useNavigationStore } from '../shell/navigation-store'
import ReferenceBar from './ReferenceBar.vue'
import { useAnswer } from '../book/use-answer'
import { useReadingStore, type View } from './reading-store'
import TextView from './TextView.vue'

const MOUSE_BACK = 3
const MOUSE_FORWARD = 4

const views: Record<View, Component> = {
  text: TextView,
  index: defineAsyncComponent(() => import('./lists/IndexView.vue')),
  glossary: defineAsyncComponent(() => import('./lists/GlossaryView.vue')),
  tables: defineAsyncComponent(() => import('./tables/TablesView.vue')),
  compendium: defineAsyncComponent(() => import('./compendium/CompendiumView.vue')),
  screen: defineAsyncComponent(() => import('./screen/ScreenView.vue')),
}

const books = useBookStore()
const commands = useCommands()
const navigation = useNavigationStore()
const reading = useReadingStore()
const root = useTemplateRef('root')

/** A view that has been shown stays, out of sight, and so keeps its scroll and its filter. */
const visited = reactive(new Set<View>(['text', reading.view]))

function focusView(): void {
  const view = root.value?.querySelector('.read-view:not([inert])')
  if (view?.contains(document.activeElement) || document.querySelector('dialog[open]')) return
  view?.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true })
}

watch(
  () => reading.view,
  (view) => visited.add(view),
)
watch(
  [() => reading.view, () => books.asPlayer],
  ([view, asPlayer]) => view === 'screen' && asPlayer && reading.showView('text'),
)
watch(() => reading.view, focusView, { flush: 'post' })

// Has the search index made before it is wanted, but after the links that are in sight.
useAnswer((reference) => reference.backlinks('').then(() => reference.search('')))

useEventListener(window, 'mouseup', ({ button }) => {
  if (button === MOUSE_BACK) reading.retrace('back')
  if (button === MOUSE_FORWARD) reading.retrace('forward')
})
</script>

<template>
  <div
    v-if="reading.parts.length > 0 || books.asPlayer"
    ref="root"
    :key="reading.location"
    class="read"
  >
    <ReferenceBar />
    <PlayerViewBar />
    <div v-for="view in visited" :key="view" class="read-view" :inert="view !== reading.view">
      <component :is="views[view]" v-if="books.book || view === 'text'" @vue:mounted="focusView" />
    </div>
  </div>
  <EmptyState
    v-else-if="books.source?.diagnostics[0]"
    :icon="BookOpen"
    title="This book’s text cannot be read"
  >
    {{ books.source.diagnostics[0].message }}
  </EmptyState>
  <EmptyState v-else-if="books.book" :icon="BookOpen" title="This book has no text yet">
    Write some Markdown in {{ books.location }} and save it. It will appear here.
  </EmptyState>
  <EmptyState v-else :icon="BookOpen" title="No book is open">
    Choose one in the Library, or open any folder of Markdown files.
    <template #actions>
      <BaseButton variant="primary" @click="navigation.show('library')"
        >Go to the Library</BaseButton
      >
      <BaseButton @click="commands.pickBook('folder')">Open a folder…</BaseButton>
    </template>
  </EmptyState>
</template>

<style scoped>
.read {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
}

.read-view {
  position: relative;
  display: grid;
  grid-area: 3 / 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.read-view[inert] {
  visibility: hidden;
}
</style>
