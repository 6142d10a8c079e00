<script setup lang="ts">
import type { Edit } from '@core/character/edit'
import type { Character } from '@core/engine/character'
import type { Sheet } from '@core/character/sheet'
import { nextTick, onUnmounted, useTemplateRef } from 'vue'
import { useBuildStore } from '../../build/build-store'
import { focusField } from '../../build/focus-field'
import InspectorPopover from '../../build/inspect/InspectorPopover.vue'
import { provideSubject } from '../../build/subject'
import { useNavigationStore } from '../../shell/navigation-store'

const { character, sheet } = defineProps<{ character: Character; sheet: Sheet }>()
const emit = defineEmits<{ edit: [edits: Edit[]] }>()

const build = useBuildStore()
const navigation = useNavigationStore()
const root = useTemplateRef('root')

provideSubject({
  get character() {
    return character
  },
  get sheet() {
    return sheet
  },
  get problems() {
    return [...sheet.problems, ...sheet.playProblems]
  },
  payByHand: false,
  edit: (...edits) => emit('edit', edits),
  type: (edit) => emit('edit', [edit]),
  reveal: (path) => nextTick(() => focusField(root.value, path)),
  showPassage: navigation.showPassage,
})
onUnmounted(build.closeOverlays)
</script>

<!-- The builder's fields inside it work on this sheet. -->
<template>
  <div ref="root">
    <slot />
    <InspectorPopover
      v-if="build.inspected && root?.contains(build.inspected.anchor)"
      :inspected="build.inspected"
    />
  </div>
</template>
