<script setup lang="ts">
import type { Edit } from '@core/character/edit'
import { isWithin } from '@core/character/paths'
import { entryAt, sheetAt } from '@core/party/member-summary'
import type { Seat } from '@core/actions/model'
import { computed } from 'vue'
import type { Rules } from '@core/rules/model'
import LeafControl from '../../build/fields/LeafControl.vue'
import TextBox from '../../build/fields/TextBox.vue'
import StandingIcon from '../../build/StandingIcon.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import FieldScope from './FieldScope.vue'
import FormFields from './FormFields.vue'

const { rules, seats, id, path } = defineProps<{
  rules: Rules
  seats: Seat[]
  id: string
  path: string
}>()
const emit = defineEmits<{ edit: [edits: Edit[]]; close: [] }>()

const seat = computed(() => seats.find((each) => each.id === id))
const sheet = computed(() => seat.value && sheetAt(rules, seats, seat.value))
const found = computed(() => sheet.value && entryAt(sheet.value, path))
const asked = computed(() => {
  const { trait, fields = [] } = found.value?.entry ?? {}
  const rating = trait ? [{ ...trait, label: 'Rating' }] : []
  return [...rating, ...fields.filter(({ kind }) => kind !== 'value')]
})
const values = computed(() => found.value?.entry.fields.filter((one) => one.kind === 'value') ?? [])
const problems = computed(() =>
  [...(sheet.value?.problems ?? []), ...(sheet.value?.playProblems ?? [])].filter((problem) =>
    isWithin(problem.path ?? '', path),
  ),
)

function rename(answer: string): void {
  if (found.value) emit('edit', [{ type: 'answer', path: found.value.entry.name.path, answer }])
}
</script>

<template>
  <BaseDialog
    v-if="seat && sheet && found"
    :title="`${seat.character.name}: ${found.list.label}`"
    :description="found.list.description ?? ''"
    @close="emit('close')"
  >
    <FieldScope
      class="entry-form"
      :class="values.length > 0 ? 'play-wide' : 'play-roomy'"
      :character="seat.character"
      :sheet
      @edit="emit('edit', $event)"
    >
      <div class="stack asked">
        <TextBox
          one-line
          class="name"
          aria-label="Name"
          placeholder="Name"
          :value="String(found.entry.name.answer ?? '')"
          @type="rename"
        />
        <FormFields :fields="asked" />
      </div>
      <div v-if="values.length + problems.length > 0" class="stack worked-out">
        <ul v-if="problems.length > 0" class="problems" aria-label="Problems">
          <li v-for="{ key, severity, message } in problems" :key>
            <StandingIcon :standing="severity" />{{ message }}
          </li>
        </ul>
        <dl v-if="values.length > 0">
          <div v-for="field in values" :key="field.path">
            <dt class="soft-ink" :title="field.description">{{ field.label }}</dt>
            <dd><LeafControl :field :label="field.label" /></dd>
          </div>
        </dl>
      </div>
    </FieldScope>
    <template #actions><slot /></template>
  </BaseDialog>
</template>

<style scoped>
.entry-form {
  display: grid;
  gap: var(--space-4);
}

.play-wide {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 19rem);
}

.play-wide > * {
  position: relative;
  overflow-y: auto;
}

.asked {
  padding: 2px var(--space-2) 2px 2px;
}

.name {
  font: 600 var(--text-lg) var(--font-text);
}

.worked-out {
  padding: var(--space-3);
  border-radius: var(--radius-lg);
  background: var(--surface-panel);
}

dl {
  order: -1;
}

dl > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-3);
  border-bottom: 1px solid var(--line);
}

dd {
  text-align: end;
}

.problems li {
  display: flex;
  gap: var(--space-2);
  margin-bottom: var(--space-1);
  font-size: var(--text-sm);
}
</style>
