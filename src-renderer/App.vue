<script setup lang="ts">
import { defineAsyncComponent, onMounted, ref, watch, watchEffect, type Component } from 'vue'
import { useBookStore } from './book/book-store'
import ExportSiteDialog from './book/ExportSiteDialog.vue'
import ReloadFault from './book/ReloadFault.vue'
import { useDroppedSheet } from './character/use-dropped-sheet'
import { useCommands } from './commands'
import { accentOf } from './design/accent'
import BusyNote from './design/BusyNote.vue'
import { host } from './host'
import { useImportStore } from './import/import-store'
import LibraryWorkspace from './library/LibraryWorkspace.vue'
import { useNavigationStore, type Workspace } from './navigation-store'
import NoticeList from './NoticeList.vue'
import ReadWorkspace from './read/ReadWorkspace.vue'
import ReferenceOverlays from './reference/ReferenceOverlays.vue'
import ShelfDialogs from './shelf/ShelfDialogs.vue'
import TopBar from './TopBar.vue'

const workspaces: Partial<Record<Workspace, Component>> = {
  library: LibraryWorkspace,
  read: ReadWorkspace,
  build: defineAsyncComponent(() => import('./build/BuildWorkspace.vue')),
  print: defineAsyncComponent(() => import('./print/PrintWorkspace.vue')),
  play: defineAsyncComponent(() => import('./play/PlayWorkspace.vue')),
  write: defineAsyncComponent(() => import('./write/WriteWorkspace.vue')),
  import: defineAsyncComponent(() => import('./import/ImportWorkspace.vue')),
}
const BorrowDialog = defineAsyncComponent(() => import('./import/BorrowDialog.vue'))

const books = useBookStore()
const navigation = useNavigationStore()
const commands = useCommands()
const importing = useImportStore()
const starting = ref(true)

host.on('menuCommand', commands.run)
useDroppedSheet((pdf) => void commands.openCharacter(pdf))

watchEffect(() => {
  const info = books.readable?.book.info
  document.title = info ? `${info.title} – Rulewright` : 'Rulewright'
  document.documentElement.style.setProperty('--book-accent', accentOf(info))
})

watch(
  () => books.excerpt,
  (excerpt) => excerpt && navigation.show('read'),
)

onMounted(async () => {
  try {
    const { bookLocation, characterPath, sharedPath } = await host.startup()
    if (bookLocation !== undefined) await commands.readBook(bookLocation)
    if (characterPath !== undefined) await commands.openCharacter(characterPath)
    if (sharedPath !== undefined) await commands.receiveBook(sharedPath)
  } finally {
    starting.value = false
  }
})
</script>

<template>
  <div class="app">
    <TopBar :inert="starting" />
    <ReloadFault />
    <main :aria-busy="starting">
      <BusyNote v-if="starting && !books.excerpt">Opening the book…</BusyNote>
      <component :is="workspaces[navigation.workspace]" v-else />
    </main>
    <ShelfDialogs />
    <ExportSiteDialog />
    <BorrowDialog v-if="importing.borrowing" />
    <ReferenceOverlays />
    <NoticeList />
  </div>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100vh;
  overflow: clip;
}

main {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
</style>
