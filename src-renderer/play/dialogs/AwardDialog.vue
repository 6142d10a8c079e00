<script setup lang="ts">
import { awardPoints, ledgersOf, whyNotAwarded } from '@core/party/members'
import { numberStyleOf } from '@core/rules/tables/number-style'
import { ref } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import FaultNote from '../../design/FaultNote.vue'
import NumberBox from '../../design/NumberBox.vue'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'
import { useNames } from '../../action/use-names'

const emit = defineEmits<{ close: [] }>()

const at = useTable()
const table = usePartyStore()
const names = useNames(() => at.party.members)

const ledgers = ledgersOf(at.rules)
const path = ref(ledgers[0] ?? '')
const points = ref<number>()
const note = ref('')
const fault = ref<string>()
const chosen = ref(at.party.members.filter(({ extra }) => !extra).map(({ id }) => id))

function award(): void {
  fault.value = whyNotAwarded(at.rules, path.value, points.value)
  if (fault.value || !points.value) return
  const given = { path: path.value, points: points.value, note: note.value.trim() || undefined }
  table.change((rules, party) => awardPoints(rules, party, chosen.value, given))
  emit('close')
}
</script>

<template>
  <BaseDialog
    :title="`Award ${path}`"
    description="Each spends it in Build. A first award finishes a legal character’s creation."
    @close="emit('close')"
  >
    <form class="tight-stack" @submit.prevent="award">
      <div class="wrapping-row">
        <NumberBox
          label="Points"
          :value="points"
          :number-style="numberStyleOf(at.rules.book)"
          required
          placeholder="Points"
          @type="points = $event"
          @input="fault = undefined"
        />
        <select v-if="ledgers.length > 1" v-model="path" aria-label="Of what">
          <option v-for="ledger in ledgers" :key="ledger">{{ ledger }}</option>
        </select>
        <input
          v-model="note"
          class="grows"
          type="text"
          aria-label="What for"
          placeholder="What for?"
        />
      </div>
      <FaultNote v-if="fault">{{ fault }}</FaultNote>
      <label v-for="{ id } in at.party.members" :key="id" class="wrapping-row">
        <input v-model="chosen" type="checkbox" :value="id" />{{ names[id] }}
      </label>
      <BaseButton type="submit" variant="primary" :disabled="chosen.length === 0">Award</BaseButton>
    </form>
  </BaseDialog>
</template>

<style scoped>
form {
  --number-width: 6rem;
}

[type='submit'] {
  justify-self: end;
}
</style>
