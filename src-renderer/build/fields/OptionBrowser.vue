<script setup lang="ts">
import type { Answer } from '@core/engine/character'
import { objectionsTo } from '@core/character/objections'
import type { AnswerField } from '@core/character/sheet'
import { foldText } from '@core/reference/words'
import { TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useSubject } from '../subject'
import BaseDialog from '../../design/BaseDialog.vue'
import LongList from '../../design/LongList.vue'
import { usePlatform } from '../../shell/platform'

const ROW_HEIGHT = 56

const { field } = defineProps<{ field: AnswerField }>()
const emit = defineEmits<{ choose: [answer: Answer]; close: [] }>()

const { book } = usePlatform()
const subject = useSubject()
const filter = ref('')
const texts = computed(() =>
  field.options.map(({ label, description = '' }) => foldText(`${label} ${description}`)),
)
const matches = computed(() => {
  const wanted = foldText(filter.value).trim()
  return wanted ? field.options.filter((_, at) => texts.value[at]?.includes(wanted)) : field.options
})

/** Each answer is tried on the character, so this is done once, and only for the rows in view. */
const objections = new Map<Answer, string[]>()
function objectionsFor(answer: Answer): string[] {
  const [{ rules }, { character }] = [book, subject]
  if (rules && character && !objections.has(answer))
    objections.set(answer, objectionsTo(rules, character, field.path, answer))
  return objections.get(answer) ?? []
}

function chooseOnlyMatch(): void {
  const [only, other] = matches.value
  if (only && !other) choose(only.answer)
}

function choose(answer: Answer): void {
  emit('close')
  emit('choose', answer)
}
</script>

<template>
  <BaseDialog
    :title="field.label"
    description="Choose one. A warning says what it needs; you may take it anyway."
    @close="emit('close')"
  >
    <input
      v-model="filter"
      type="search"
      placeholder="Filter"
      aria-label="Filter"
      @keydown.enter.prevent="chooseOnlyMatch"
    />
    <p v-if="matches.length === 0" class="options">Nothing matches. Try fewer letters.</p>
    <LongList
      v-else
      :key="filter"
      v-slot="{ row }"
      class="options"
      :rows="matches"
      :height="ROW_HEIGHT"
    >
      <button
        type="button"
        class="list-button"
        :aria-pressed="row.answer === field.answer"
        @click="choose(row.answer)"
      >
        <b>{{ row.label }}</b>
        <span class="soft-note">{{ row.description }}</span>
        <em v-for="objection in objectionsFor(row.answer)" :key="objection" class="soft-note"
          ><TriangleAlert aria-hidden="true" />{{ objection }}</em
        >
      </button>
    </LongList>
  </BaseDialog>
</template>

<style scoped>
.options {
  height: min(26rem, 55vh);
}

button {
  display: grid;
  width: 100%;
  padding: var(--space-2) var(--space-3);
}

button[aria-pressed='true'] {
  background: var(--accent-soft);
}

em {
  display: flex;
  gap: var(--space-1);
  color: var(--warning);
  font-style: normal;
}
</style>
