<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import ChapterList from '../chapters/ChapterList.vue'
import FindPanel from '../find/FindPanel.vue'
import { useLayoutStore } from '../layout-store'
import OutlineList from './OutlineList.vue'

const TABS = [
  { value: 'chapters', label: 'Chapters', panel: ChapterList },
  { value: 'outline', label: 'Outline', panel: OutlineList },
  { value: 'find', label: 'Find', panel: FindPanel },
]

const layout = useLayoutStore()
</script>

<template>
  <TabsRoot v-model="layout.side" class="side-pane" activation-mode="manual">
    <TabsList class="tabs" aria-label="Side pane">
      <TabsTrigger v-for="{ value, label } in TABS" :key="value" class="tab" :value>{{
        label
      }}</TabsTrigger>
    </TabsList>
    <TabsContent v-for="{ value, panel } in TABS" :key="value" class="panel" :value tabindex="-1">
      <component :is="panel" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.side-pane {
  display: grid;
  grid-template: var(--bar-height) minmax(0, 1fr) / minmax(0, 1fr);
  border-right: 1px solid var(--line);
  background: var(--surface-panel);
}

.tabs {
  display: flex;
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--line);
}

.tab {
  flex: auto;
  margin-bottom: -1px;
  border-bottom: 2px solid transparent;
  outline-offset: -4px;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  font-weight: 560;
  text-align: center;
}

.tab[aria-selected='true'] {
  border-color: var(--accent);
  color: var(--accent);
}

.panel:not([hidden]) {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  outline: none;
}
</style>
