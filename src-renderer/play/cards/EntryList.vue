<script setup lang="ts">
import { isWithin } from '@core/character/paths'
import type {
  AnswerField,
  Entry,
  ListField,
  Problem,
  TraitField,
  ValueField,
} from '@core/character/sheet'
import { TriangleAlert, X } from '@lucide/vue'
import { isLeaf } from '../../build/sheet-fields'
import IconButton from '../../design/IconButton.vue'
import { useMemberStore } from '../member-store'
import GaugeRow from './GaugeRow.vue'

const VALUES_SHOWN = 2

const { id, list, problems } = defineProps<{ id: string; list: ListField; problems: Problem[] }>()

const members = useMemberStore()

/** An entry's summary: its first choice, its last computed values, and any other answers. */
function detailOf({ fields, trait, label }: Entry): string {
  const leaves = fields.filter(isLeaf).filter((one) => 'text' in one && one.text !== label)
  const values = leaves.filter((field) => field.kind === 'value').slice(-VALUES_SHOWN)
  const answers = leaves.filter((field) => field.kind === 'answer')
  const [first, ...others] = answers.filter((field, index) => index === 0 || field.answered)
  return [trait, first, ...values, ...others].map(wordsFor).filter(Boolean).join(' · ')
}

function wordsFor(field: AnswerField | ValueField | TraitField | undefined): string {
  if (field?.kind === 'trait') return `Rating ${field.rating}`
  if (!field?.text) return ''
  if (field.kind === 'value') return `${field.label} ${field.text}`
  if (field.input === 'tick') return field.answer ? field.label : ''
  const speaksForItself = field.input === 'choice' && typeof field.answer === 'string'
  return speaksForItself ? field.text : `${field.label}: ${field.text}`
}

function problemOf({ path }: Entry): Problem | undefined {
  return problems.find((one) => one.severity !== 'advice' && isWithin(one.path ?? '', path))
}

function remove({ path }: Entry): void {
  members.edit(id, [{ type: 'removeEntry', path }], { title: `Removed from ${list.label}` })
}
</script>

<template>
  <div class="entry-list stack" role="group" :aria-label="list.label">
    <h4 class="eyebrow" :title="list.description">{{ list.label }}</h4>
    <div v-for="entry in list.entries" :key="entry.path" class="entry">
      <div class="line">
        <button
          type="button"
          class="open"
          :aria-label="`Open ${entry.label}`"
          :title="problemOf(entry)?.message ?? detailOf(entry)"
          @click="members.opened = { kind: 'entry', id, path: entry.path }"
        >
          <span class="summary">
            <TriangleAlert v-if="problemOf(entry)" aria-hidden="true" />
            <b>{{ entry.label }}</b> <span class="soft-ink">{{ detailOf(entry) }}</span></span
          >
        </button>
        <IconButton small :icon="X" :label="`Remove ${entry.label}`" @click="remove(entry)" />
      </div>
      <template v-for="field in entry.fields" :key="field.path">
        <GaugeRow
          v-if="field.kind === 'track' && !field.waitingFor && field.maximum !== field.minimum"
          :id
          :gauge="field"
          :owner="entry.label"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.entry-list {
  gap: var(--space-1);
}

.entry {
  padding-left: var(--space-2);
  border-left: 2px solid var(--accent-line);
  font-size: var(--text-sm);
}

.line {
  display: flex;
  align-items: start;
  margin-right: calc(-1 * var(--space-1));
}

.open {
  flex: 1;
  min-width: 0;
  margin-block: 0.2rem;
  overflow-wrap: anywhere;
}

.summary {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.open:hover b {
  text-decoration: underline;
}

b {
  font-weight: 620;
}

.open .lucide {
  width: 0.8125rem;
  margin-right: var(--space-1);
  color: var(--warning);
  vertical-align: middle;
}
</style>
