<script setup lang="ts">
import { withRevealed } from '@core/party/log'
import type { LogEntry } from '@core/party/model'
import { usePartyStore } from '../party-store'
import LogLines from '../../action/log/LogLines.vue'

const { entry } = defineProps<{ entry: LogEntry; names: Record<string, string> }>()

const table = usePartyStore()

function reveal(revealed: boolean): void {
  table.change((_, party) => withRevealed(party, entry.id, revealed))
}
</script>

<script lang="ts">
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

function timeText(time: number): string {
  const day = calendar.format(time)
  return day === calendar.format(Date.now()) ? clock.format(time) : day
}
</script>

<template>
  <article class="stack" :aria-label="entry.title">
    <header>
      <h3>{{ entry.title }}</h3>
      <time>{{ timeText(entry.time) }}</time>
    </header>
    <LogLines
      v-if="entry.lines.length > 0"
      :lines="entry.lines"
      :names
      :revealed="entry.revealed ?? false"
      @update:revealed="reveal"
    />
  </article>
</template>

<style scoped>
article {
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius-lg);
}

article:first-of-type {
  border-color: var(--line);
  background: var(--surface-raised);
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
}

h3 {
  font-size: var(--text-md);
  overflow-wrap: anywhere;
}

time {
  flex: none;
  color: var(--ink-faint);
  font-size: var(--text-xs);
}
</style>
