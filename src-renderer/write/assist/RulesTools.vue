<script setup lang="ts">
import { PATTERNS } from '@core/writing/assist/patterns'
import {
  Braces,
  ChevronDown,
  CornerUpLeft,
  Hash,
  Puzzle,
  TextCursorInput,
  TextSearch,
} from '@lucide/vue'
import { ref } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import BaseMenu from '../../design/BaseMenu.vue'
import type { MenuItem } from '../../design/menu-item'
import { useAssistStore } from './assist-store'
import RenameDialog from './RenameDialog.vue'

const assist = useAssistStore()
const choosing = ref(false)
const items: MenuItem[] = [
  { label: 'Insert a pattern…', icon: Puzzle, run: () => (choosing.value = true) },
  { label: 'Name this number', keys: 'F4', icon: Hash, run: () => assist.nameNumber() },
  {
    label: 'Rename everywhere…',
    keys: 'F2',
    icon: TextCursorInput,
    run: () => assist.startRename(),
  },
  {
    label: 'Go to definition',
    keys: 'F12',
    icon: CornerUpLeft,
    run: () => assist.goToDefinition(),
  },
  { label: 'Find uses', keys: 'Shift-F12', icon: TextSearch, run: () => assist.findUses() },
]

function insert(pattern: (typeof PATTERNS)[number]): void {
  choosing.value = false
  // After the dialog has handed the focus back.
  setTimeout(() => assist.insertPattern(pattern))
}
</script>

<template>
  <BaseMenu :items>
    <BaseButton small variant="quiet" :icon="Braces"
      >Rules <ChevronDown aria-hidden="true"
    /></BaseButton>
  </BaseMenu>
  <BaseDialog
    v-if="choosing"
    v-model:open="choosing"
    title="Insert a pattern"
    description="Each works as it stands. Press Tab to go from one word that you may change to the next."
  >
    <ul class="patterns">
      <li v-for="pattern in PATTERNS" :key="pattern.title">
        <button type="button" class="list-button" @click="insert(pattern)">
          <b>{{ pattern.title }}</b>
          <span class="soft-note">{{ pattern.description }}</span>
        </button>
      </li>
    </ul>
  </BaseDialog>
  <RenameDialog v-if="assist.renaming" v-bind="assist.renaming" />
</template>

<style scoped>
.patterns {
  display: grid;
  grid-template-columns: 1fr 1fr;
  max-height: 60vh;
  overflow-y: auto;
}

.patterns button {
  display: grid;
  align-content: start;
  width: 100%;
  height: 100%;
  padding: var(--space-2);
}
</style>
