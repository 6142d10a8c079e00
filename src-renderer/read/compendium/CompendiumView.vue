<script setup lang="ts">
import { sortChoices } from '@core/reference/compendium/facet-view'
import type { CollectionQuery, ListedEntry } from '@core/reference/compendium/model'
import { ArrowDownWideNarrow, ArrowUpNarrowWide, LibraryBig, ListFilter } from '@lucide/vue'
import { computed, ref } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BusyNote from '../../design/BusyNote.vue'
import EmptyState from '../../design/EmptyState.vue'
import FilterBox from '../../design/FilterBox.vue'
import IconButton from '../../design/IconButton.vue'
import RowList from '../../design/RowList.vue'
import { useCompendiumStore } from './compendium-store'
import EntryPane from './EntryPane.vue'
import FacetFilter from './FacetFilter.vue'
import './facets.css'

const ROW_HEIGHT = 48
const NONE: number[] = []

const compendium = useCompendiumStore()
/** In a narrow window the filters take the entry's place. */
const showsFilters = ref(false)

const isFiltered = computed(
  () => compendium.query.text !== '' || Object.values(compendium.query.chosen).flat().length > 0,
)
const sort = computed({
  get: () => compendium.query.sort,
  set: (next: CollectionQuery['sort']) => compendium.change({ sort: next }),
})

/** What an entry has of the field that the list is sorted by. */
function sortedValue(row: number): string | undefined {
  const facet = typeof sort.value === 'number' && compendium.collection?.facets[sort.value]
  const [option = -1] = (facet && facet.held[compendium.filtered?.shown[row] ?? -1]) || []
  return facet ? facet.options[option]?.text : undefined
}

function move(by: number): void {
  const { entries, entry } = compendium
  compendium.picked = entries[entries.indexOf(entry as ListedEntry) + by] ?? entry
}
</script>

<template>
  <div v-if="compendium.collection" class="compendium" :class="{ 'shows-filters': showsFilters }">
    <div class="filters">
      <select
        :value="compendium.collection.key"
        aria-label="Collection"
        @change="compendium.open(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="{ key, name, entries } in compendium.collections" :key :value="key">
          {{ name }} ({{ entries.length }})
        </option>
      </select>
      <div :key="compendium.collection.key" class="facets">
        <FacetFilter
          v-for="(facet, at) in compendium.collection.facets"
          :key="at"
          :facet
          :chosen="compendium.query.chosen[at] ?? NONE"
          :counts="compendium.filtered?.counts[at] ?? NONE"
          @choose="compendium.choose(at, $event)"
        />
        <p v-if="compendium.collection.facets.length === 0" class="note">
          Filters appear here when entries have numbers, or words in common, in their fields.
        </p>
      </div>
    </div>
    <div class="list">
      <div class="tools flex-row">
        <FilterBox
          :model-value="compendium.query.text"
          label="A name, or a field and a number"
          data-first-focus
          @update:model-value="compendium.change({ text: $event })"
          @keydown.down.prevent="move(1)"
          @keydown.up.prevent="move(-1)"
        />
        <IconButton
          class="filters-button"
          :icon="ListFilter"
          label="Collections and filters"
          :aria-pressed="showsFilters"
          @click="showsFilters = !showsFilters"
        />
      </div>
      <div class="tools flex-row">
        <select v-model="sort" aria-label="Sort by">
          <option
            v-for="{ value, label } in sortChoices(compendium.collection)"
            :key="label"
            :value
          >
            {{ label }}
          </option>
        </select>
        <IconButton
          :icon="compendium.query.descending ? ArrowDownWideNarrow : ArrowUpNarrowWide"
          label="Reverse the order"
          :aria-pressed="compendium.query.descending ?? false"
          @click="compendium.change({ descending: !compendium.query.descending })"
        />
      </div>
      <div class="tools count flex-row">
        <output class="note">
          <template v-if="isFiltered">{{ compendium.entries.length }} of </template>
          {{ compendium.collection.entries.length }}
          {{ compendium.collection.entries.length === 1 ? 'entry' : 'entries' }}
        </output>
        <BaseButton
          v-if="isFiltered"
          small
          variant="quiet"
          @click="compendium.change({ text: '', chosen: {} })"
        >
          Clear filters
        </BaseButton>
      </div>
      <RowList
        v-if="compendium.entries.length > 0"
        v-slot="{ row, index }"
        :label="compendium.collection.name"
        :rows="compendium.entries"
        :current="compendium.entry"
        :height="ROW_HEIGHT"
        @choose="compendium.picked = $event"
      >
        <span class="entry-row">
          <span class="truncated">{{ row.name }}</span>
          <b>{{ sortedValue(index) }}</b>
          <small class="truncated">{{ row.summary }}</small>
        </span>
      </RowList>
      <p v-else class="note none">Nothing fits all of those filters.</p>
    </div>
    <EntryPane
      v-if="compendium.entry"
      :key="`${compendium.entry.sectionId} ${compendium.entry.name}`"
      :entry="compendium.entry"
    />
  </div>
  <EmptyState
    v-else-if="compendium.collections"
    :icon="LibraryBig"
    title="This book has no entries"
  >
    Monsters, spells and items appear here when their headings open with the same bold fields. To
    list plain headings, type a line such as “Collection: Feats” above them.
  </EmptyState>
  <BusyNote v-else>Gathering the entries…</BusyNote>
</template>

<style scoped>
.compendium {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(15rem, 22vw, 20rem) clamp(14rem, 21vw, 19rem) minmax(
      0,
      1fr
    );
}

.filters,
.list {
  display: grid;
  border-right: 1px solid var(--line);
  background: var(--surface-panel);
}

.filters {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.filters > select {
  margin: var(--space-3);
  font-weight: 620;
}

.facets {
  padding: 0 var(--space-3) var(--space-5);
  overflow: auto;
}

.list {
  grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
  padding-top: var(--space-3);
}

.tools {
  gap: var(--space-1);
  margin: 0 var(--space-3) var(--space-1);
}

.tools > :first-child {
  flex: 1;
  width: 0;
}

.count {
  min-height: 1.75rem;
}

.note,
small {
  color: var(--ink-faint);
  font-size: var(--text-sm);
  font-weight: 400;
}

.none {
  padding: var(--space-3);
}

.entry-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: var(--space-2);
  font-weight: 560;
  line-height: 1.25;
}

.entry-row small {
  grid-column: 1 / -1;
}

.tools > .filters-button {
  display: none;
}

@media (width < 56rem) {
  .compendium {
    grid-template-columns: clamp(10rem, 34vw, 17rem) minmax(0, 1fr);
  }

  .filters {
    order: 1;
  }

  .compendium:not(.shows-filters) > .filters,
  .shows-filters > .entry-pane {
    display: none;
  }

  .tools > .filters-button {
    display: inline-flex;
  }
}
</style>
