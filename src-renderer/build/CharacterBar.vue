<script setup lang="ts">
import { Ellipsis, LockOpen, PanelRight, Redo2, Save, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useCharacterStore } from '../character/character-store'
import BaseMenu from '../design/BaseMenu.vue'
import BaseSwitch from '../design/BaseSwitch.vue'
import IconButton from '../design/IconButton.vue'
import type { MenuItem } from '../design/menu-item'
import { useBuildStore } from './build-store'
import TextBox from './fields/TextBox.vue'
import FinishForMe from './FinishForMe.vue'
import SaveNote from './SaveNote.vue'
import StatusChip from './StatusChip.vue'

const { menuItems } = defineProps<{ menuItems: MenuItem[] }>()

const characters = useCharacterStore()
const build = useBuildStore()

const name = computed(() => characters.character?.name ?? '')
const menu = computed((): MenuItem[] => [
  ...menuItems,
  {
    label: 'Make free-form, with no budgets or checks',
    icon: LockOpen,
    disabled: characters.character?.freeForm !== undefined,
    run: () => characters.edit({ type: 'makeFreeForm' }),
  },
  { label: 'Save as…', icon: Save, run: characters.saveAs },
])
</script>

<template>
  <header class="character-bar flex-row">
    <TextBox
      class="name"
      one-line
      aria-label="Character name"
      placeholder="Name your character"
      :value="name"
      @type="characters.type({ type: 'name', name: $event })"
    />
    <StatusChip />
    <SaveNote class="save grows" />
    <FinishForMe />
    <BaseSwitch
      v-if="build.budgets.length > 0 && !build.finished"
      label="Pay by hand"
      title="Off: the builder works out the cheapest way to pay for your ratings. On: you choose what pays for each dot."
      :model-value="build.payByHand"
      @update:model-value="characters.edit({ type: 'payByHand', on: $event })"
    />
    <div class="tools">
      <IconButton
        :icon="Undo2"
        label="Undo"
        :disabled="!characters.canUndo"
        @click="characters.undo"
      />
      <IconButton
        :icon="Redo2"
        label="Redo"
        :disabled="!characters.canRedo"
        @click="characters.redo"
      />
      <IconButton
        :icon="PanelRight"
        label="Show the rules beside the step"
        :aria-pressed="build.passageOpen"
        @click="build.passageOpen = !build.passageOpen"
      />
      <BaseMenu :items="menu"><IconButton :icon="Ellipsis" label="Character menu" /></BaseMenu>
    </div>
  </header>
</template>

<style scoped>
.character-bar {
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}

.name {
  min-width: 8rem;
  max-width: 36%;
  padding-block: 0;
  font: 600 var(--text-xl) / 1.5 var(--font-text);
  text-overflow: ellipsis;
  field-sizing: content;
}

.name:not(:hover, :focus, :placeholder-shown) {
  border-color: transparent;
  background: none;
}

.name::placeholder {
  font-weight: 400;
}

.tools {
  display: flex;
  gap: 2px;
  padding-left: var(--space-2);
  border-left: 1px solid var(--line);
}

@media (width < 50rem) {
  .character-bar {
    gap: var(--space-2);
    padding-block: var(--space-1);
  }

  .name {
    flex: 1;
    min-width: 4rem;
    max-width: none;
    font-size: var(--text-lg);
  }

  /* A save that fails has a bar of its own. */
  .save {
    display: none;
  }

  .base-switch,
  .status-chip {
    font-size: var(--text-sm);
  }
}
</style>
