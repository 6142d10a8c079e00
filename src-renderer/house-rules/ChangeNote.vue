<script setup lang="ts">
import type { Section } from '@core/book/model'
import { Layers } from '@lucide/vue'
import { computed } from 'vue'
import ChangeLine from './ChangeLine.vue'
import { useChangesStore } from './changes-store'

const { section } = defineProps<{ section: Section }>()
defineSlots<{
  /** The prose that was replaced. */
  default(): unknown
}>()

const store = useChangesStore()
const changes = computed(() => store.bySection.get(section.id) ?? [])
const details = computed(() => changes.value.filter(({ subject }) => subject !== 'section'))
const authors = computed(() => [...new Set(changes.value.map(store.authorOf))].join(' and '))
const isAdded = computed(() =>
  changes.value.every(
    ({ subject, kind }) =>
      kind === 'added' && (subject === 'section' || section.change?.kind === 'added'),
  ),
)
</script>

<template>
  <p v-if="changes.length > 0 && isAdded" class="change-note label flex-row">
    <Layers aria-hidden="true" /> Added by {{ authors }}
  </p>
  <details v-else-if="changes.length > 0" class="change-note">
    <summary class="label flex-row">
      <Layers aria-hidden="true" /> Changed by {{ authors }}
      <span class="hint">Show what it was</span>
    </summary>
    <div class="before">
      <ChangeLine v-for="(change, index) in details" :key="index" :change />
      <template v-if="section.change?.was">
        <p class="eyebrow">The text was</p>
        <slot />
      </template>
    </div>
  </details>
</template>

<style scoped>
.change-note {
  margin-top: var(--space-2);
}

.label {
  gap: 0.4em;
  width: fit-content;
  border-radius: var(--radius-sm);
  color: var(--info);
  font: 560 var(--text-sm) / 1.6 var(--font-ui);
}

.hint {
  color: var(--ink-faint);
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}

[open] .hint {
  display: none;
}

.before {
  margin-top: var(--space-1);
  padding: var(--space-2) var(--space-4);
  border-left: 2px solid var(--info);
  background: color-mix(in srgb, var(--info) 7%, transparent);
  color: var(--ink-soft);
  font-size: 0.92em;
}

.before > * + * {
  margin-top: var(--space-2);
}
</style>
