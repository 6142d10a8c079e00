<script setup lang="ts">
import { computed, ref } from 'vue'
import LongList from '../../design/LongList.vue'
import { useAnswer } from '../../book/use-answer'
import { filterItems } from './filter-items'
import ListPage from './ListPage.vue'
import PlaceLink from './PlaceLink.vue'

const ENTRY_HEIGHT = 64

const glossary = useAnswer((reference) => reference.glossary())
const filter = ref('')

/** Terms with a matching name come before those that only mention it. */
const entries = computed(() => {
  const all = glossary.value
  if (!all) return undefined
  const named = filterItems(all, filter.value, ({ name, aliases }) => [name, ...aliases].join(' '))
  return [...new Set([...named, ...filterItems(all, filter.value, ({ definition }) => definition)])]
})
</script>

<template>
  <ListPage v-model:filter="filter" title="Glossary" :count="entries?.length">
    <template #empty>
      This book defines no terms. A list whose items read “**Term**: what it means” adds some.
    </template>
    <LongList v-slot="{ row: entry }" :rows="entries ?? []" :height="ENTRY_HEIGHT">
      <dl class="entry">
        <dt>
          <PlaceLink :place="entry">{{ entry.name }}</PlaceLink>
          <small v-if="entry.aliases.length > 0" class="faint-ink"
            >also {{ entry.aliases.join(', ') }}</small
          >
        </dt>
        <dd>{{ entry.definition }}</dd>
        <dd>
          <small class="faint-ink">{{ entry.sectionTitle }}</small>
        </dd>
      </dl>
    </LongList>
  </ListPage>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 7fr) minmax(0, 2fr);
  align-items: baseline;
  gap: var(--space-5);
  padding: 0.6em 0;
  border-bottom: 1px solid var(--line);
  font: 1.07em / 1.5 var(--font-text);
  overflow-wrap: break-word;
}

dt {
  color: var(--accent);
  font-weight: 650;
}

small {
  display: block;
  font: 0.82em / 1.3 var(--font-ui);
}
</style>
