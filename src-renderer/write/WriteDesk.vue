<script setup lang="ts">
import { PanelLeft } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import { computed, onScopeDispose, watch } from 'vue'
import PlayerViewBar from '../book/PlayerViewBar.vue'
import IconButton from '../design/IconButton.vue'
import { isShortcut, onMac } from '../shell/shortcut-keys'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import { useUndoKeys } from '../shell/use-undo-keys'
import AssistPanel from './assist/AssistPanel.vue'
import RulesTools from './assist/RulesTools.vue'
import EditorPane from './EditorPane.vue'
import { useDeskStore } from './files/desk-store'
import TroubleBar from './files/TroubleBar.vue'
import { useReplaceStore } from './find/replace-store'
import FormatToolbar from './FormatToolbar.vue'
import HistoryDialog from './history/HistoryDialog.vue'
import { useLayoutStore } from './layout-store'
import { previewModes } from './preview/preview-modes'
import SidePane from './side/SidePane.vue'
import SpellingMenu from './spelling/SpellingMenu.vue'
import StatusBar from './StatusBar.vue'
import { useWriteStore } from './write-store'

const MOST_TROUBLES_SHOWN = 2

const desks = useDeskStore()
const find = useReplaceStore()
const layout = useLayoutStore()
const navigation = useNavigationStore()
const notices = useNoticeStore()
const write = useWriteStore()

const preview = computed(() => previewModes.find(({ value }) => value === layout.preview)?.pane)

useUndoKeys(write)
onKeyStroke((event) => {
  if (event.key === 'F3') find.step(event.shiftKey ? -1 : 1)
  else if (isShortcut(event, 'Mod-f', ...(onMac ? [] : ['Ctrl-h']))) find.summon()
  else return
  event.preventDefault()
})
onScopeDispose(
  host.on('menuCommand', (command) => {
    if (command === 'save') void desks.save()
    if (command === 'find-in-page') find.summon()
  }),
)
// The other workspaces must not wait for a pause in the typing.
onScopeDispose(() => void Promise.all([desks.compile(), desks.flush()]).catch(notices.showError))

watch(
  () => navigation.requestedSource,
  (place) => {
    navigation.requestedSource = undefined
    if (place) write.openAt(place)
  },
  { immediate: true },
)
</script>

<template>
  <div class="write-desk">
    <SidePane v-if="layout.side" class="side" />
    <div class="work flex-column">
      <header class="wrapping-row">
        <IconButton
          small
          :icon="PanelLeft"
          :label="layout.side ? 'Hide the chapters' : 'Show the chapters'"
          @click="layout.side = layout.side ? undefined : 'chapters'"
        />
        <FormatToolbar />
        <RulesTools />
        <SegmentedChoice
          v-if="layout.hasRoom"
          v-model="layout.preview"
          class="modes"
          label="Preview"
          :options="previewModes"
        />
        <select v-else v-model="layout.preview" class="modes" aria-label="Preview">
          <option v-for="{ value, label, pane } in previewModes" :key="value" :value>
            {{ pane ? label : 'No preview' }}
          </option>
        </select>
      </header>
      <PlayerViewBar />
      <TroubleBar
        v-for="buffer in desks.troubled.slice(0, MOST_TROUBLES_SHOWN)"
        :key="buffer.path"
        :buffer
      />
      <div class="panes">
        <EditorPane />
        <component :is="preview" v-if="preview" class="preview" />
      </div>
      <AssistPanel />
      <StatusBar />
    </div>
    <SpellingMenu />
    <HistoryDialog v-if="layout.historyOpen" v-model:open="layout.historyOpen" />
  </div>
</template>

<style scoped>
.write-desk {
  --bar-height: calc(var(--control-height) + 0.625rem);
  display: flex;
}

.side {
  flex: 0 0 clamp(12.5rem, 17vw, 17rem);
  min-width: 0;
}

.work {
  flex: 1;
  min-width: 0;
}

header {
  flex: none;
  gap: 2px var(--space-1);
  min-height: var(--bar-height);
  padding: var(--space-1) var(--space-2);
  border-bottom: 1px solid var(--line);
}

.modes {
  margin-left: auto;
  font-size: var(--text-sm);
}

select {
  padding: 0 var(--space-1);
}

.panes {
  display: grid;
  flex: 1;
  grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr);
  min-height: 0;
}

.preview {
  border-left: 1px solid var(--line);
}
</style>
