<script setup lang="ts">
import type { NumberStyle } from '@core/rules/tables/number-style'
import { Stamp } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import NumberBox from '../../design/NumberBox.vue'

const {
  note = undefined,
  amount = undefined,
  numberStyle = undefined,
} = defineProps<{
  verb: string
  noun: string
  /** The note of the exception that is in force, if one is. */
  note?: string
  /** Given when the GM also names a number. */
  amount?: number
  numberStyle?: NumberStyle
}>()
const emit = defineEmits<{ grant: [note: string, amount: number]; lift: [] }>()

const writing = ref(false)
const typedNote = ref('')
const typedAmount = ref<number>()
const form = useTemplateRef('form')

async function write(): Promise<void> {
  typedAmount.value = amount ?? 0
  writing.value = true
  await nextTick()
  form.value?.querySelector('input')?.select()
}
</script>

<template>
  <footer class="flex-row">
    <template v-if="note !== undefined">
      <p>
        <b>GM’s {{ noun }}:</b> {{ note }}
      </p>
      <BaseButton small @click="emit('lift')">Lift the {{ noun }}</BaseButton>
    </template>
    <form
      v-else-if="writing"
      ref="form"
      class="flex-row"
      @submit.prevent="emit('grant', typedNote.trim(), typedAmount ?? 0)"
    >
      <NumberBox
        v-if="amount !== undefined"
        label="New value"
        :value="typedAmount"
        :number-style
        required
        @type="typedAmount = $event"
      />
      <input
        v-model="typedNote"
        class="reason"
        type="text"
        required
        pattern=".*\S.*"
        aria-label="GM’s note"
        placeholder="The GM’s reason"
      />
      <BaseButton type="submit" variant="primary">{{ verb }}</BaseButton>
    </form>
    <BaseButton v-else small variant="quiet" :icon="Stamp" @click="write"
      >{{ verb }} as GM…</BaseButton
    >
  </footer>
</template>

<style scoped>
footer,
form {
  flex: 1;
  min-width: 0;
}

p,
.reason {
  flex: 1;
  overflow-wrap: anywhere;
}

b {
  color: var(--secret);
}
</style>
