<script setup lang="ts">
import { orderingOf, viewRows, type TableView } from '@core/reference/table-view'
import type { Pin } from '@core/reference/gm-screen/model'
import { MOST_SUBSECTIONS, pinOf, targetOf } from '@core/reference/gm-screen/pins'
import { BookOpen, ChevronLeft, ChevronRight, TriangleAlert, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useBookLookup } from '../../book/book-lookup'
import BaseButton from '../../design/BaseButton.vue'
import IconButton from '../../design/IconButton.vue'
import { useNavigationStore } from '../../shell/navigation-store'
import PassageView from '../PassageView.vue'
import RollButton from '../dice/RollButton.vue'
import { useReferenceStore } from '../reference-store'
import { useSearchStore } from '../search/search-store'
import TableGrid from '../tables/TableGrid.vue'
import { useScreenStore } from '../pins/screen-store'

const { pin } = defineProps<{ pin: Pin; isFirst: boolean; isLast: boolean }>()

const lookup = useBookLookup()
const navigation = useNavigationStore()
const reference = useReferenceStore()
const screens = useScreenStore()
const search = useSearchStore()
const sort = shallowRef<TableView['sort']>()

const target = computed(() => reference.book && targetOf(reference.book, pin))
const table = computed(() => (target.value?.kind === 'table' ? target.value.table : undefined))
const subsections = computed(() => lookup.descendantsOf(pin.section ?? '').length)

function edit(changes: Partial<Pin>): void {
  screens.edit(pin, changes)
}

function move(by: number): void {
  screens.change((pins) => {
    const at = pins.indexOf(pin)
    pins.splice(at + by, 0, ...pins.splice(at, 1))
  })
}

function typed({ target: field }: Event): string {
  return (field as HTMLInputElement).value
}

function repoint(): void {
  search.query = pin.title
  search.start('book', ({ sectionId, line }) => {
    const tables = (pin.table && reference.tablesBySection.get(sectionId)) || []
    const next =
      tables.findLast((each) => each.line <= line) ?? tables[0] ?? lookup.sections.get(sectionId)
    if (!reference.book || !next) return
    edit({ table: undefined, ...pinOf(reference.book, next), note: pin.note })
  })
}
</script>

<template>
  <section class="pin-card" :class="target?.kind" :aria-label="pin.title || 'Note'">
    <header>
      <input
        v-if="target?.kind === 'note'"
        :value="pin.title"
        aria-label="Heading"
        placeholder="Note"
        @input="edit({ title: typed($event) })"
      />
      <h2 v-else>{{ pin.title }}</h2>
      <RollButton v-if="table" :table />
      <IconButton
        v-if="pin.section && target?.kind !== 'lost'"
        small
        :icon="BookOpen"
        label="Show in the book"
        @click="navigation.showPassage({ sectionId: pin.section, line: table?.line })"
      />
      <IconButton
        small
        :icon="ChevronLeft"
        label="Move earlier"
        :disabled="isFirst"
        @click="move(-1)"
      />
      <IconButton
        small
        :icon="ChevronRight"
        label="Move later"
        :disabled="isLast"
        @click="move(1)"
      />
      <IconButton small :icon="X" label="Take off the screen" @click="screens.remove(pin)" />
    </header>
    <div v-if="target?.kind === 'section'" class="body text" tabindex="0">
      <PassageView
        :section-id="target.section.id"
        :with-children="subsections <= MOST_SUBSECTIONS"
      />
      <p v-if="subsections > MOST_SUBSECTIONS" class="more faint-ink">
        {{ subsections }} sections follow in the book. Pin the ones that you need.
      </p>
    </div>
    <div v-else-if="table" class="body">
      <TableGrid
        v-model:sort="sort"
        :table
        :rows="viewRows(table.rows, { ...orderingOf(reference.book, table), sort })"
      />
    </div>
    <div v-else-if="target?.kind === 'lost'" class="flag flex-row">
      <TriangleAlert aria-hidden="true" />
      <p>This was renamed, or is no longer in the book.</p>
      <BaseButton small @click="repoint">Find it…</BaseButton>
    </div>
    <textarea
      :value="pin.note"
      aria-label="Your note"
      placeholder="Add a note of your own"
      @input="edit({ note: typed($event) })"
    />
  </section>
</template>

<style scoped>
.pin-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: var(--space-4);
  overflow: clip;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  break-inside: avoid;
}

header {
  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
}

h2,
header input {
  flex: 1;
  min-height: 0;
  margin-left: calc(-1 * var(--space-2));
  padding: 2px var(--space-2);
  border: 0;
  color: var(--accent);
  font: 620 var(--text-lg) / 1.25 var(--font-text);
}

.body {
  max-height: 26rem;
  outline-offset: -2px;
  overflow: auto;
}

.body > table {
  --grid-size: var(--text-sm);
  min-width: 100%;
}

.text {
  padding: 0 var(--space-4) var(--space-3);
}

.text :deep(.passage-view .first > .section-heading) {
  display: none;
}

.more {
  margin-top: var(--space-2);
}

.flag {
  padding: var(--space-2) var(--space-4);
  background: var(--warning-soft);
}

.flag p {
  flex: 1;
}

.flag > .lucide {
  color: var(--warning);
}

textarea {
  padding: var(--space-2) var(--space-4);
  border: 0;
  border-top: 1px solid var(--line);
  border-radius: 0 0 var(--radius-lg) var(--radius-lg);
  outline-offset: -2px;
  background: var(--surface-panel);
  font-size: calc(var(--text-md) * var(--text-scale));
  resize: none;
  field-sizing: content;
}

.note textarea {
  min-height: 5rem;
}
</style>
