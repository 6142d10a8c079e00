<script setup lang="ts">
import { deriveSheet } from '@core/character/derive-sheet'
import type { Character } from '@core/engine/character'
import { quickFields } from '@core/actions/quick'
import { applyEdits } from '@core/party/members'
import { computed, ref, shallowRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import FieldScope from '../../action/forms/FieldScope.vue'
import FormFields from '../../action/forms/FormFields.vue'
import { useMemberStore } from '../member-store'
import { useTable } from '../table-context'

const { start } = defineProps<{ start: Character }>()
const emit = defineEmits<{ close: [] }>()

const at = useTable()
const members = useMemberStore()
const draft = shallowRef(start)
const name = ref('')
const sheet = computed(() => deriveSheet(at.rules, draft.value))
const fields = computed(() => quickFields(at.rules, draft.value))

function add(): void {
  members.add({ ...draft.value, name: name.value.trim() || (start.freeForm ?? '') }, true)
}
</script>

<template>
  <BaseDialog
    :title="start.freeForm ?? ''"
    description="Fill in what you know. Anything else is asked for when an action first needs it."
    @close="emit('close')"
  >
    <FieldScope
      class="stack"
      :character="draft"
      :sheet
      @edit="draft = applyEdits(at.rules, draft, $event)"
    >
      <input
        v-model="name"
        type="text"
        aria-label="Name"
        placeholder="Name"
        @keydown.enter.prevent="add"
      />
      <FormFields :fields />
    </FieldScope>
    <template #actions>
      <BaseButton variant="primary" @click="add">Add to the party</BaseButton>
    </template>
  </BaseDialog>
</template>
