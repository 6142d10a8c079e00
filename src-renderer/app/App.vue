<script setup lang="ts">
import { defineAsyncComponent, onMounted, ref, watch, watchEffect, type Component } from 'vue'
import { useEventListener } from '@vueuse/core'
import { useBookStore } from '../book/book-store'
import ExportSiteDialog from '../book/ExportSiteDialog.vue'
import ReloadFault from '../book/ReloadFault.vue'
import { createCommands } from './create-commands'
import { themeOf } from '@core/publish/theme/theme'
import { applyTheme } from '../design/apply-theme'
import BusyNote from '../design/BusyNote.vue'
import DropTarget from './DropTarget.vue'
import { provideCommands } from '../shell/commands'
import { host } from '../shell/host'
import { useImportStore } from '../import/import-store'
import LibraryWorkspace from '../library/LibraryWorkspace.vue'
import WelcomeBar from '../library/WelcomeBar.vue'
import { useNavigationStore, type Workspace } from '../shell/navigation-store'
import NoticeList from './NoticeList.vue'
import { usePartyPdfStore } from '../character-files/party-pdf-store'
import ReadWorkspace from '../read/ReadWorkspace.vue'
import ReferenceOverlays from '../read/ReferenceOverlays.vue'
import ShelfDialogs from '../shelf/ShelfDialogs.vue'
import { startup } from '../shell/startup'
import TopBar from './TopBar.vue'
import { listenForUndoKeys } from '../shell/use-undo-keys'
import { useNoticeStore } from '../shell/notice-store'

const workspaces: Partial<Record<Workspace, Component>> = {
  library: LibraryWorkspace,
  read: ReadWorkspace,
  build: defineAsyncComponent(() => import('../character-files/DesktopBuild.vue')),
  print: defineAsyncComponent(() => import('../print/PrintWorkspace.vue')),
  play: defineAsyncComponent(() => import('../play/PlayWorkspace.vue')),
  write: defineAsyncComponent(() => import('../write/WriteWorkspace.vue')),
  import: defineAsyncComponent(() => import('../import/ImportWorkspace.vue')),
}
const BorrowDialog = defineAsyncComponent(() => import('../import/BorrowDialog.vue'))
const PartyPdfDialog = defineAsyncComponent(() => import('../print/returned/PartyPdfDialog.vue'))

const books = useBookStore()
const navigation = useNavigationStore()
const notices = useNoticeStore()
const commands = createCommands()
provideCommands(commands)
const importing = useImportStore()
const partyPdf = usePartyPdfStore()
const starting = ref(true)
const welcoming = ref(false)

host.on('menuCommand', commands.run)
listenForUndoKeys()

// A link out of the book opens in the user's browser or mail program.
useEventListener('click', (event) => {
  const href = (event.target as Element).closest('.prose a')?.getAttribute('href')
  if (!href || href.startsWith('#') || event.defaultPrevented) return
  event.preventDefault()
  void notices.attempt(() => host.openLink(href))
})

watchEffect(() => {
  const info = books.readable?.book.info
  document.title = info ? `${info.title} – Rulewright` : 'Rulewright'
  applyTheme(themeOf(info))
})

watch(
  () => books.excerpt,
  (excerpt) => excerpt && navigation.show('read'),
)

// Only Read and Write say that they show the players' edition.
watch(
  () => navigation.workspace,
  (shown) => books.asPlayer && shown !== 'read' && shown !== 'write' && books.viewAsPlayer(false),
)

onMounted(async () => {
  try {
    const { bookLocation, characterPath, reason } = await startup
    welcoming.value = reason === 'first-run'
    if (bookLocation !== undefined) await commands.readBook(bookLocation)
    if (characterPath !== undefined) await commands.openCharacter(characterPath)
    host.on('filesArrived', commands.openArrivals)
    await commands.openArrivals()
  } finally {
    starting.value = false
  }
})
</script>

<template>
  <div class="app flex-column">
    <TopBar :inert="starting" />
    <ReloadFault />
    <WelcomeBar
      v-if="welcoming && (starting || navigation.workspace === 'read')"
      :inert="starting"
      @close="welcoming = false"
    />
    <main :aria-busy="starting">
      <BusyNote v-if="starting && !books.excerpt">Opening the book…</BusyNote>
      <component :is="workspaces[navigation.workspace]" v-else />
    </main>
    <ShelfDialogs />
    <ExportSiteDialog />
    <BorrowDialog v-if="importing.borrowing" />
    <PartyPdfDialog v-if="partyPdf.isChoosing && partyPdf.file" :file="partyPdf.file" />
    <ReferenceOverlays />
    <NoticeList />
    <DropTarget />
  </div>
</template>

<style src="../design/window.css" />

<style scoped>
.app {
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
