<script setup lang="ts">
import { deriveSheet } from '@core/character/derive-sheet'
import type { Edit } from '@core/character/edit'
import { newCharacter } from '@core/engine/new-character'
import { applyEdits, setRulings } from '@core/party/members'
import { computed, ref } from 'vue'
import QuestionBlock from '../../build/fields/QuestionBlock.vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import PassageView from '../../read/PassageView.vue'
import FieldScope from '../../action/forms/FieldScope.vue'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'

const emit = defineEmits<{ close: [] }>()

const at = useTable()
const table = usePartyStore()
const blank = computed(() => ({ ...newCharacter(at.rules), rulings: at.party.rulings }))
const sheet = computed(() => deriveSheet(at.rules, blank.value))
const chosenPath = ref<string>()
const chosen = computed(
  () => sheet.value.rulings.find(({ path }) => path === chosenPath.value) ?? sheet.value.rulings[0],
)

function rule(edits: Edit[]): void {
  table.change((rules, party) =>
    setRulings(rules, party, applyEdits(rules, blank.value, edits).rulings),
  )
}
</script>

<template>
  <BaseDialog
    title="Rulings"
    description="Settled once for the whole party, and copied into every character."
    @close="emit('close')"
  >
    <FieldScope class="play-wide rulings" :character="blank" :sheet @edit="rule">
      <div class="tight-stack">
        <QuestionBlock
          v-for="field in sheet.rulings"
          :key="field.path"
          class="raised-card"
          :class="{ chosen: field === chosen }"
          :field
          :label="field.label"
          @focusin="chosenPath = field.path"
          @click="chosenPath = field.path"
        />
      </div>
      <aside v-if="chosen" :key="chosen.passage.sectionId" aria-label="The rules" tabindex="0">
        <PassageView :section-id="chosen.passage.sectionId" />
      </aside>
    </FieldScope>
    <template #actions>
      <BaseButton variant="primary" @click="emit('close')">Done</BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.rulings {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr);
  gap: var(--space-4);
  height: 34rem;
  max-height: 100%;
}

.rulings > * {
  position: relative;
  padding-right: var(--space-2);
  overflow-y: auto;
}

.raised-card :deep(h3) {
  font-size: var(--text-md);
}

.chosen {
  border-color: var(--accent);
}
</style>
