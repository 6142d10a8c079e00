<script setup lang="ts">
import type { Answer } from '@core/engine/character'
import { objectionsTo } from '@core/character/objections'
import type { AnswerField } from '@core/character/sheet'
import { foldName } from '@core/common/names'
import { ListFilter, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useSubject } from '../subject'
import BaseDialog from '../../design/BaseDialog.vue'
import IconButton from '../../design/IconButton.vue'
import { usePlatform } from '../../shell/platform'

const MOST_SHOWN = 60

const { field } = defineProps<{ field: AnswerField; label: string }>()
const emit = defineEmits<{ choose: [answer: Answer] }>()

const { book } = usePlatform()
const subject = useSubject()
const open = ref(false)
const filter = ref('')
const matches = computed(() =>
  field.options.filter(({ label, description = '' }) =>
    foldName(`${label} ${description}`).includes(foldName(filter.value)),
  ),
)
const shown = computed(() => {
  const [{ rules }, { character }] = [book, subject]
  return matches.value.slice(0, MOST_SHOWN).map((option) => ({
    ...option,
    objections: rules && character ? objectionsTo(rules, character, field.path, option.answer) : [],
  }))
})

function choose(answer: Answer): void {
  open.value = false
  emit('choose', answer)
}
</script>

<template>
  <IconButton
    small
    :icon="ListFilter"
    :label="`Browse ${label}`"
    aria-haspopup="dialog"
    @click="open = true"
  />
  <BaseDialog
    v-if="open"
    v-model:open="open"
    :title="field.label"
    description="Choose one. A warning says what it needs; you may take it anyway."
  >
    <input v-model="filter" type="search" placeholder="Filter" aria-label="Filter" />
    <ul class="options">
      <li v-for="{ answer, label: name, description, objections } in shown" :key="name">
        <button type="button" :aria-pressed="answer === field.answer" @click="choose(answer)">
          <b>{{ name }}</b>
          <span>{{ description }}</span>
          <em v-for="objection in objections" :key="objection"
            ><TriangleAlert aria-hidden="true" />{{ objection }}</em
          >
        </button>
      </li>
      <li v-if="matches.length === 0">Nothing matches. Try fewer letters.</li>
      <li v-if="matches.length > shown.length">
        Type to narrow down {{ matches.length - shown.length }} more.
      </li>
    </ul>
  </BaseDialog>
</template>

<style scoped>
.options {
  height: min(26rem, 55vh);
  overflow-y: auto;
}

button {
  display: grid;
  width: 100%;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-md);
  outline-offset: -2px;
  text-align: start;
}

button:hover {
  background: var(--surface-hover);
}

button[aria-pressed='true'] {
  background: var(--accent-soft);
}

span,
em {
  color: var(--ink-soft);
  font-size: var(--text-sm);
}

em {
  display: flex;
  gap: var(--space-1);
  color: var(--warning);
  font-style: normal;
}
</style>
