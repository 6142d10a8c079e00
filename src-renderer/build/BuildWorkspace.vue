<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { useCharacterStore } from '../character/character-store'
import BudgetStrip from './BudgetStrip.vue'
import './build.css'
import { useBuildStore } from './build-store'
import CharacterBar from './CharacterBar.vue'
import PaymentMenu from './dots/PaymentMenu.vue'
import InspectorPopover from './inspect/InspectorPopover.vue'
import NoCharacter from './NoCharacter.vue'
import PassagePane from './PassagePane.vue'
import RuleChanges from './RuleChanges.vue'
import SaveFault from './SaveFault.vue'
import BuildPage from './steps/BuildPage.vue'
import StepRail from './steps/StepRail.vue'
import { useUndoKeys } from '../shell/use-undo-keys'
import type { MenuItem } from '../design/menu-item'

const { menuItems = [] } = defineProps<{
  /** The app's own entries in the character menu. */
  menuItems?: MenuItem[]
}>()
defineSlots<{
  /** Messages under the character's name. */
  bars?(): unknown
  /** Shown while no character is open. */
  empty?(): unknown
}>()

const characters = useCharacterStore()
const build = useBuildStore()
const hasCharacter = computed(() => characters.character !== undefined)

// A note that is still being written in a form is not yet part of the character.
useUndoKeys(characters, 'form input')
onUnmounted(build.closeOverlays)
</script>

<template>
  <div class="build-workspace flex-column">
    <SaveFault />
    <template v-if="hasCharacter">
      <CharacterBar :key="characters.serial" :menu-items />
      <slot name="bars" />
      <RuleChanges :key="`changes ${characters.serial}`" />
      <BudgetStrip />
      <div class="panes">
        <StepRail />
        <BuildPage :key="`${characters.serial} ${build.pageId}`" />
        <PassagePane v-if="build.passageOpen" />
      </div>
      <InspectorPopover v-if="build.inspected" :inspected="build.inspected" />
      <PaymentMenu v-if="build.paying" :paying="build.paying" />
    </template>
    <slot v-else name="empty"><NoCharacter @create="characters.create" /></slot>
  </div>
</template>

<style scoped>
.panes {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
