<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, onMounted, onUnmounted } from 'vue'
import { useBookStore } from '../../book/book-store'
import DiagnosticLine from '../../book/DiagnosticLine.vue'
import BaseButton from '../../design/BaseButton.vue'
import { counted } from '../../design/counted'
import IconButton from '../../design/IconButton.vue'
import { useWriteStore } from '../write-store'
import { useAssistStore, type AssistTab } from './assist-store'
import { useImpactStore } from './impact-store'
import ImpactList from './ImpactList.vue'

const MOST_LISTED = 100

const assist = useAssistStore()
const books = useBookStore()
const impact = useImpactStore()
const write = useWriteStore()

const hasErrors = computed(() => books.diagnostics.some(({ severity }) => severity === 'error'))
const listed = computed(() =>
  books.diagnostics
    .toSorted(
      (a, b) =>
        a.severity.localeCompare(b.severity) ||
        Number(b.file === write.openFile) - Number(a.file === write.openFile),
    )
    .slice(0, MOST_LISTED),
)
const tabs = computed((): { id: AssistTab; label: string; count: number; isGrave?: boolean }[] => [
  { id: 'problems', label: 'Problems', count: books.diagnostics.length, isGrave: hasErrors.value },
  ...(books.rules?.buildsCharacters
    ? [
        {
          id: 'impact' as const,
          label: 'What does this edit do?',
          count: impact.affected.length || impact.retyped.length,
          isGrave: impact.affected.some(
            ({ before, after }) => after === 'illegal' && before !== after,
          ),
        },
      ]
    : []),
  ...(assist.uses
    ? [
        {
          id: 'uses' as const,
          label: `Uses of ${assist.uses.name}`,
          count: assist.uses.places.length,
        },
      ]
    : []),
])

onMounted(() => (impact.isWanted = true))
onUnmounted(() => (impact.isWanted = false))
</script>

<template>
  <section class="assist" aria-label="Checks">
    <header class="flex-row">
      <button
        v-for="{ id, label, count, isGrave } in tabs"
        :key="id"
        type="button"
        class="tab"
        :aria-expanded="assist.tab === id"
        @click="assist.tab = assist.tab === id ? undefined : id"
      >
        {{ label }} <b v-if="count > 0" :class="{ grave: isGrave }">{{ count }}</b>
      </button>
      <span class="examples">{{
        books.passing.length > 0 ? `✓ ${counted(books.passing.length, 'example')}` : ''
      }}</span>
      <IconButton
        v-if="assist.tab"
        small
        :icon="ChevronDown"
        label="Close the panel"
        @click="assist.tab = undefined"
      />
    </header>
    <div v-if="assist.tab" class="body" tabindex="0">
      <ul v-if="assist.tab === 'problems'" class="places" aria-label="Problems">
        <li v-for="(found, index) in listed" :key="index" class="flex-row">
          <button type="button" class="place list-button" @click="write.openAt(found)">
            <DiagnosticLine :diagnostic="found" />
          </button>
          <BaseButton
            v-for="{ label } in assist.fixesFor(found)"
            :key="label"
            small
            @click="assist.applyFix(found, label)"
            >{{ label }}</BaseButton
          >
        </li>
        <li v-if="listed.length === 0" class="quiet">
          No problems. Any that you make will be listed here as you type.
        </li>
        <li v-if="books.diagnostics.length > listed.length" class="quiet">
          And {{ books.diagnostics.length - listed.length }} more.
        </li>
      </ul>
      <ImpactList v-else-if="assist.tab === 'impact'" />
      <ul v-else-if="assist.uses" class="places" aria-label="Uses">
        <li v-for="(place, index) in assist.uses.places" :key="index" class="flex-row">
          <button
            type="button"
            class="place use list-button"
            @click="write.openAt(place, { length: assist.uses.name.length })"
          >
            <small>{{ place.file }}:{{ place.line }}</small>
            <code class="truncated">{{ place.text }}</code>
          </button>
        </li>
        <li v-if="assist.uses.places.length === 0" class="quiet">No rule uses it.</li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
.assist {
  flex: none;
  min-width: 0;
  border-top: 1px solid var(--line);
  background: var(--surface-panel);
}

header {
  gap: var(--space-1);
  padding-inline: var(--space-2);
  font-size: var(--text-sm);
}

.tab {
  padding: var(--space-1) var(--space-2);
  border-bottom: 2px solid transparent;
  outline-offset: -2px;
  color: var(--ink-soft);
}

.tab:hover,
.tab[aria-expanded='true'] {
  border-color: var(--accent);
  color: var(--accent);
}

.tab b {
  padding-inline: 0.45em;
  border-radius: 1em;
  background: var(--warning-soft);
  color: var(--warning);
}

.tab b.grave {
  background: var(--danger-soft);
  color: var(--danger);
}

.examples {
  flex: 1;
  color: var(--success);
  text-align: end;
}

.body {
  height: min(12rem, 26vh);
  overflow-y: auto;
  outline-offset: -2px;
}

li {
  padding-inline: var(--space-2);
}

.place {
  flex: 1;
  min-width: 0;
}

.use {
  display: grid;
  grid-template-columns: 11rem minmax(0, 1fr);
  font-size: var(--text-sm);
}

.quiet {
  padding: var(--space-2) var(--space-4);
  color: var(--ink-soft);
}
</style>
