<script setup lang="ts">
import type { Block } from '@core/writing/import/model'
import { useInfiniteScroll } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import BusyNote from '../design/BusyNote.vue'
import { counted } from '../design/counted'
import DroppedNote from './DroppedNote.vue'
import { useImportStore } from './import-store'
import ProposalRow from './ProposalRow.vue'
import ProseRow from './ProseRow.vue'
import './review.css'

const ROWS_AT_ONCE = 40

const importing = useImportStore()
const scroller = useTemplateRef('scroller')
const shownCount = ref(ROWS_AT_ONCE)

/** Each proposal alone, and the blocks between two proposals together. */
const rows = computed(() => {
  const found: { index: number; first: Block; blocks: Block[] }[] = []
  importing.draft?.blocks.forEach((block, index) => {
    const last = found.at(-1)
    if (last && !last.first.proposal && !block.proposal) last.blocks.push(block)
    else found.push({ index, first: block, blocks: [block] })
  })
  return found
})
const proposed = computed(() =>
  rows.value.flatMap(({ index, first }) => (first.proposal ? index : [])),
)
const accepted = computed(
  () => proposed.value.filter((index) => !importing.decisions[index]?.rejected).length,
)

useInfiniteScroll(scroller, () => void (shownCount.value += ROWS_AT_ONCE), {
  distance: 1500,
  canLoadMore: () => shownCount.value < rows.value.length,
})

function boxes(): HTMLElement[] {
  return [...(scroller.value?.querySelectorAll<HTMLElement>('[type=checkbox]') ?? [])]
}

function move(event: KeyboardEvent, by: number): void {
  const at = boxes().indexOf(event.target as HTMLElement)
  if (at < 0) return
  event.preventDefault()
  const box = boxes()[at + by]
  box?.focus({ preventScroll: true })
  box?.closest('li')?.scrollIntoView({ block: 'nearest' })
}

watch(scroller, () => boxes()[0]?.focus(), { flush: 'post' })
</script>

<template>
  <BusyNote v-if="importing.busy">One moment…</BusyNote>
  <section v-else-if="importing.draft" class="import" aria-label="Import">
    <header>
      <div class="about soft-ink">
        <h1>Review the import</h1>
        <p>Untick a wrong guess, and it stays as you typed it.</p>
      </div>
      <label>Title <input v-model="importing.title" :placeholder="importing.draft.title" /></label>
      <BaseButton @click="importing.cancel()">Cancel</BaseButton>
      <BaseButton variant="primary" @click="importing.createBook()">Create the book</BaseButton>
      <DroppedNote :dropped="importing.draft.dropped" />
    </header>
    <div class="review-row columns eyebrow" aria-hidden="true">
      <span>Your text</span><span>Read as</span><span>In the book</span>
    </div>
    <ol ref="scroller" class="rows" @keydown.up="move($event, -1)" @keydown.down="move($event, 1)">
      <template v-for="{ index, first, blocks } in rows.slice(0, shownCount)" :key="index">
        <ProposalRow
          v-if="first.proposal"
          :block="first"
          :proposal="first.proposal"
          :decision="importing.decisions[index]"
          @decide="importing.decide([index], $event)"
        />
        <ProseRow v-else :blocks />
      </template>
    </ol>
    <footer v-if="proposed.length > 0">
      <p role="status">{{ accepted }} of {{ counted(proposed.length, 'proposal') }} accepted</p>
      <BaseButton small @click="importing.decide(proposed, { rejected: false })"
        >Accept all</BaseButton
      >
      <BaseButton small @click="importing.decide(proposed, { rejected: true })"
        >Reject all</BaseButton
      >
      <p class="keys faint-ink">
        <kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>Space</kbd> accepts or rejects · <kbd>←</kbd>
        <kbd>→</kbd> change a heading’s level
      </p>
    </footer>
    <footer v-else><p>There is nothing to decide, because nothing had to be guessed.</p></footer>
  </section>
</template>

<style scoped>
.import {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
}

header,
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-5);
}

.about {
  flex: 1 1 16rem;
}

h1 {
  color: var(--ink);
  font-size: var(--text-xl);
}

label input {
  width: clamp(10rem, 22vw, 20rem);
  margin-inline: var(--space-1) var(--space-2);
}

.columns,
.rows {
  overflow: auto;
  scrollbar-gutter: stable;
}

.columns {
  border-block: 1px solid var(--line);
  background: var(--surface-panel);
}

footer {
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
  background: var(--surface-panel);
  font-size: var(--text-sm);
}

[role='status'] {
  margin-right: var(--space-2);
  font-variant-numeric: tabular-nums;
}

.keys {
  margin-left: auto;
}

kbd {
  margin-inline: 1px;
  padding: 0 0.3em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-sm);
  font: inherit;
}
</style>
