<script setup lang="ts">
import { beginAction } from '@core/party/run-action'
import { actionsFor, type ActionChoice } from '@core/actions/perform'
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useBookLookup } from '../../book/book-lookup'
import BaseButton from '../../design/BaseButton.vue'
import BasePopover from '../../design/BasePopover.vue'
import { usePartyStore } from '../party-store'
import { useTable } from '../table-context'
import { groupBy } from '@core/common/group-by'
import { foldText } from '@core/reference/words'

const { id } = defineProps<{ id: string; disabled: boolean }>()

const at = useTable()
const table = usePartyStore()
const lookup = useBookLookup()

const open = ref(false)
const typed = ref('')
const hasActions = computed(() => at.rules.procedures.some(({ kind }) => kind === 'action'))
const offers = computed(() => actionsFor(at.rules, at.party.members, id))
const found = computed(() =>
  offers.value.filter(({ name }) => foldText(name).includes(foldText(typed.value).trim())),
)

function chapterOf({ passage }: ActionChoice): string | undefined {
  const section = lookup.sections.get(passage.sectionId)
  return (
    section && [section, ...lookup.ancestorsOf(section)].sort((a, b) => a.depth - b.depth)[0]?.title
  )
}

function begin(offer?: ActionChoice): void {
  if (!offer) return
  open.value = false
  table.change((rules, party) => beginAction(rules, party, offer.name, id))
}
</script>

<template>
  <BasePopover v-if="hasActions" v-model:open="open" align="end" @update:open="typed = ''">
    <template #trigger>
      <BaseButton small :icon="Dices" :disabled>Act</BaseButton>
    </template>
    <div class="action-picker">
      <input
        v-model="typed"
        type="text"
        aria-label="Find an action"
        placeholder="Find an action"
        @keydown.enter.prevent="begin(found[0])"
      />
      <template v-for="[chapter, actions] in groupBy(found, chapterOf)" :key="chapter">
        <h4 class="eyebrow">{{ chapter }}</h4>
        <button
          v-for="offer in actions"
          :key="offer.name"
          type="button"
          class="list-button"
          :title="offer.description"
          @click="begin(offer)"
        >
          {{ offer.name }}
        </button>
      </template>
      <p v-if="found.length === 0" class="field-description">No such action is open just now.</p>
    </div>
  </BasePopover>
</template>

<style scoped>
.action-picker {
  display: grid;
  width: 16rem;
}

h4,
p {
  margin: var(--space-2) var(--space-2) 2px;
}

button {
  padding: 3px var(--space-2);
  border-radius: var(--radius-sm);
}
</style>
