<script setup lang="ts">
import { redoDepth, undoDepth } from '@codemirror/commands'
import { Heading, ImagePlus, Link, MessageSquareQuote, Redo2, Table, Undo2 } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import BaseMenu from '../design/BaseMenu.vue'
import IconButton from '../design/IconButton.vue'
import { keyLabel } from '../shell/key-label'
import type { MenuItem } from '../design/menu-item'
import { insertPictures } from './paste/paste-and-drop'
import { tableActions } from './tables/table-commands'
import { useWriteStore } from './write-store'
import type { EditorAction } from './editor/action-keys'
import { calloutActions, headingActions, linkActions, markActions } from './format/format-actions'
import { insertTable } from './format/format-commands'

const write = useWriteStore()
const locked = computed(() => write.state?.readOnly ?? true)
const canUndo = computed(() => write.state !== undefined && undoDepth(write.state) > 0)
const canRedo = computed(() => write.state !== undefined && redoDepth(write.state) > 0)

const MENUS = [
  { label: 'Heading', icon: Heading, actions: headingActions },
  { label: 'Callout', icon: MessageSquareQuote, actions: calloutActions },
  { label: 'Link', icon: Link, actions: linkActions },
  {
    label: 'Table',
    icon: Table,
    actions: [{ label: 'New table', run: insertTable }, ...tableActions],
  },
]
/** Those of the menu that is open. They are tried out only then, not at every key. */
const items = shallowRef<MenuItem[]>([])

function run(action: EditorAction): void {
  if (!write.view) return
  action.run(write.view)
  write.view.focus()
}

function offer(actions: EditorAction[]): void {
  const { state } = write
  items.value = actions.map((action) => ({
    label: action.label,
    icon: action.icon,
    keys: action.key,
    disabled: !state || !action.run({ state, dispatch: () => undefined }),
    run: () => run(action),
  }))
}

const picker = useFileDialog({ accept: '.png,.jpg,.jpeg,.gif,.webp,.avif,.svg', reset: true })
picker.onChange((files) => {
  if (write.view && files?.length) insertPictures(write.view, [...files])
})
</script>

<template>
  <div class="format-toolbar wrapping-row" role="group" aria-label="Formatting">
    <IconButton
      class="history"
      small
      :icon="Undo2"
      :label="`Undo (${keyLabel('Mod-z')})`"
      :disabled="!canUndo"
      @click="write.undo"
    />
    <IconButton
      class="history"
      small
      :icon="Redo2"
      :label="`Redo (${keyLabel('Mod-Shift-z')})`"
      :disabled="!canRedo"
      @click="write.redo"
    />
    <hr class="history" />
    <IconButton
      v-for="action in markActions"
      :key="action.label"
      small
      :icon="action.icon"
      :label="`${action.label} (${keyLabel(action.key)})`"
      :disabled="locked"
      @click="run(action)"
    />
    <hr />
    <BaseMenu
      v-for="{ label, icon, actions } in MENUS"
      :key="label"
      align="start"
      :items
      :focus-after="write.view"
      @update:open="$event && offer(actions)"
    >
      <IconButton small :icon :label :disabled="locked" />
    </BaseMenu>
    <IconButton small :icon="ImagePlus" label="Picture" :disabled="locked" @click="picker.open()" />
  </div>
</template>

<style scoped>
.format-toolbar {
  gap: 2px;
}

hr {
  height: 1.1rem;
  margin: 0 var(--space-1);
  border: 0;
  border-left: 1px solid var(--line-strong);
}

@media (width < 44rem) {
  .format-toolbar {
    gap: 0;
  }

  /* The Edit menu has these too. */
  .format-toolbar > .history {
    display: none;
  }
}
</style>
