<script setup lang="ts">
import { useUndoKeys } from '../use-undo-keys'
import { bottomPanels, toolbarExtras } from './assist'
import EditorPane from './editor/EditorPane.vue'
import PreviewPane from './preview/PreviewPane.vue'
import SaveState from './SaveState.vue'
import { useDeskStore } from './files/desk-store'
import { useWriteStore } from './write-store'

const desks = useDeskStore()
const write = useWriteStore()
useUndoKeys(write, 'input')
</script>

<template>
  <div v-if="desks.terms" class="write">
    <header>
      <select
        :value="write.openFile"
        aria-label="Chapter"
        @change="write.open(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="path in desks.desk?.paths" :key="path">{{ path }}</option>
      </select>
      <component :is="extra" v-for="(extra, index) in toolbarExtras" :key="index" />
      <SaveState />
    </header>
    <EditorPane />
    <PreviewPane />
    <footer><component :is="panel" v-for="(panel, index) in bottomPanels" :key="index" /></footer>
  </div>
</template>

<style scoped>
.write {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
}

header,
footer {
  display: flex;
  grid-column: 1 / -1;
}
</style>
