<script setup lang="ts">
import { ArrowLeft, ArrowRight, Search } from '@lucide/vue'
import { useBookStore } from '../book/book-store'
import PlayerViewButton from '../book/PlayerViewButton.vue'
import BaseButton from '../design/BaseButton.vue'
import IconButton from '../design/IconButton.vue'
import { useReadingStore, type View } from './reading-store'
import AppearanceMenu from './AppearanceMenu.vue'
import { useSearchStore } from './search/search-store'
import { keysOf } from './shortcuts'

const labels: Record<View, string> = {
  text: 'Text',
  index: 'Index',
  glossary: 'Glossary',
  tables: 'Tables',
  screen: 'GM screen',
  compendium: 'Compendium',
}

const books = useBookStore()
const reading = useReadingStore()
const search = useSearchStore()
</script>

<template>
  <div class="reference-bar">
    <IconButton
      :icon="ArrowLeft"
      :label="`Back (${keysOf('go-back')})`"
      :disabled="reading.trail.back.length === 0"
      @click="reading.retrace('back')"
    />
    <IconButton
      :icon="ArrowRight"
      :label="`Forward (${keysOf('go-forward')})`"
      :disabled="reading.trail.forward.length === 0"
      @click="reading.retrace('forward')"
    />
    <div class="views" role="group" aria-label="Views of the book">
      <BaseButton
        v-for="(label, view) in labels"
        :key="view"
        variant="quiet"
        :aria-pressed="reading.view === view"
        :disabled="view === 'screen' && books.asPlayer"
        :title="`${label} (${keysOf(`show-${view}`)})`"
        @click="reading.showView(view)"
      >
        {{ label }}
      </BaseButton>
    </div>
    <BaseButton class="search" :icon="Search" @click="search.start('book')">
      Search <kbd>{{ keysOf('search') }}</kbd>
    </BaseButton>
    <PlayerViewButton />
    <AppearanceMenu />
  </div>
</template>

<style scoped>
.reference-bar {
  --control-height: 1.75rem;
  display: flex;
  align-items: center;
  gap: var(--space-1);
  padding: 0.375rem var(--space-2);
  border-bottom: 1px solid var(--line);
  background: var(--surface-panel);
}

.views {
  display: flex;
  flex: 1;
  gap: 2px;
  margin-left: var(--space-2);
}

.views > .base-button[aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}

.base-button.search {
  flex: 0 1 17rem;
  color: var(--ink-soft);
  font-weight: 400;
}

kbd {
  margin-left: auto;
  color: var(--ink-faint);
  font: var(--text-xs) var(--font-ui);
}

@media (width < 42rem) {
  .reference-bar {
    flex-wrap: wrap;
  }

  .base-button.search {
    flex: none;
  }

  .reference-bar .base-button {
    padding-inline: var(--space-1);
  }

  kbd {
    display: none;
  }
}
</style>
