<script setup lang="ts">
import { History, Lock } from '@lucide/vue'
import { computed } from 'vue'
import PlayerViewButton from '../book/PlayerViewButton.vue'
import BaseButton from '../design/BaseButton.vue'
import { useLayoutStore } from './layout-store'
import SaveState from './SaveState.vue'
import SpellingSettings from './spelling/SpellingSettings.vue'
import { useWriteStore } from './write-store'

const layout = useLayoutStore()
const write = useWriteStore()
const locked = computed(() => write.state?.readOnly)
</script>

<template>
  <footer class="status-bar flex-row faint-note">
    <Lock v-if="locked" aria-hidden="true" />
    <p class="truncated grows">
      <template v-if="locked">Read-only: this belongs to the book that yours extends.</template>
      <template v-else>{{ write.openFile }}, line {{ write.cursorLine }}</template>
    </p>
    <PlayerViewButton worded />
    <SpellingSettings />
    <BaseButton variant="quiet" small :icon="History" @click="layout.historyOpen = true"
      >History</BaseButton
    >
    <SaveState />
  </footer>
</template>

<style scoped>
.status-bar {
  padding: 2px var(--space-2) 2px var(--space-4);
  border-top: 1px solid var(--line);
  background: var(--surface-panel);
}
</style>
