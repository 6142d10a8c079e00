<script setup lang="ts">
import { planRename, type RenameChange, type Renamed } from '@core/writing/assist/rename'
import { UserError } from '@core/common/user-error'
import { refDebounced } from '@vueuse/core'
import { computed, reactive, ref } from 'vue'
import { useBookStore } from '../../book/book-store'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import FaultNote from '../../design/FaultNote.vue'
import { counted } from '../../design/counted'
import { useWriteStore } from '../write-store'
import { useAssistStore } from './assist-store'

const MOST_SHOWN = 200
const LETTERS_AROUND = 28

const {
  name,
  renamed,
  guess = undefined,
} = defineProps<{
  name: string
  renamed: Renamed
  /** The likeliest new name of one that is lost. */
  guess?: string
}>()

const assist = useAssistStore()
const books = useBookStore()
const write = useWriteStore()
const typed = ref(guess ?? name)
const candidates = computed(() =>
  'lost' in renamed
    ? [...new Set([...(guess ? [guess] : []), ...renamed.lost.candidates])]
    : undefined,
)
const settled = refDebounced(typed, 150)
const skipped = reactive(new Set<string>())
const plan = computed(() => planFor(settled.value))
const keyOf = ({ file, from }: RenameChange): string => `${file}:${from}`

function planFor(to: string): { changes: RenameChange[]; refusal?: string } {
  if (!books.rules || !assist.manuscript || to.trim() === name) return { changes: [] }
  try {
    return { changes: planRename(books.rules, assist.manuscript, renamed, to) }
  } catch (error) {
    if (error instanceof UserError) return { changes: [], refusal: error.message }
    throw error
  }
}

function around({ line, from, to }: RenameChange): string[] {
  const [start, end] = [from - line.from, to - line.from]
  const parts = [
    line.text.slice(0, start).slice(-LETTERS_AROUND),
    line.text.slice(start, end),
    line.text.slice(end, end + LETTERS_AROUND),
  ]
  return parts.map((part) => part.replace(/\s+/g, ' '))
}

function apply(): void {
  const changes = planFor(typed.value).changes.filter((change) => !skipped.has(keyOf(change)))
  if (changes.length === 0) return
  write.applyChanges(changes, `Renamed ${name} to ${typed.value.trim()}.`)
  assist.renaming = undefined
}
</script>

<template>
  <BaseDialog
    :title="`Rename ${name}`"
    description="Rules, tables, links and prose change together, and saved characters follow."
    @close="assist.renaming = undefined"
  >
    <label v-if="candidates">
      It is now called
      <select v-model="typed">
        <option v-if="!guess" :value="name" disabled>Choose…</option>
        <option v-for="candidate in candidates" :key="candidate">{{ candidate }}</option>
      </select>
    </label>
    <input
      v-else
      v-model="typed"
      type="text"
      aria-label="New name"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.enter.prevent="apply"
    />
    <FaultNote v-if="plan.refusal">{{ plan.refusal }}</FaultNote>
    <ul class="changes" aria-label="Changes" tabindex="0">
      <li v-for="change in plan.changes.slice(0, MOST_SHOWN)" :key="keyOf(change)">
        <label>
          <input
            type="checkbox"
            :checked="!skipped.has(keyOf(change))"
            :disabled="change.reason !== 'mention'"
            @change="skipped.delete(keyOf(change)) || skipped.add(keyOf(change))"
          />
          <span v-if="change.reason === 'record'" class="truncated"
            >A line that lets older characters follow</span
          >
          <span v-else class="truncated"
            >{{ around(change)[0] }}<del>{{ around(change)[1] }}</del
            ><ins>{{ change.insert }}</ins
            >{{ around(change)[2] }}</span
          >
          <small class="faint-ink">{{ change.file }}:{{ change.line.number }}</small>
        </label>
      </li>
      <li v-if="plan.changes.length > MOST_SHOWN">
        And {{ plan.changes.length - MOST_SHOWN }} more.
      </li>
      <li v-if="plan.changes.length === 0 && !plan.refusal" class="faint-ink">
        {{ candidates ? 'Choose' : 'Type' }} the new name to see what will change.
      </li>
    </ul>
    <template #actions>
      <BaseButton @click="assist.renaming = undefined">Cancel</BaseButton>
      <BaseButton variant="primary" :disabled="plan.changes.length === 0" @click="apply">
        Make
        {{ counted(plan.changes.filter((change) => !skipped.has(keyOf(change))).length, 'change') }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
ul {
  height: min(20rem, 40vh);
  overflow-y: auto;
  font-size: var(--text-sm);
}

label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-2);
  padding-block: 2px;
}

del {
  background: var(--danger-soft);
  color: var(--danger);
}

ins {
  background: var(--success-soft);
  color: var(--success);
  font-weight: 600;
  text-decoration: none;
}
</style>
