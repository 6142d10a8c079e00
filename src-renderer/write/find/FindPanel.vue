<script setup lang="ts">
import { CaseSensitive, ChevronDown, ChevronUp, WholeWord } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { counted } from '../../design/counted'
import IconButton from '../../design/IconButton.vue'
import RowList from '../../design/RowList.vue'
import { useWriteStore } from '../write-store'
import { MOST_LISTED, useReplaceStore } from './replace-store'

const find = useReplaceStore()
const write = useWriteStore()
const box = useTemplateRef('box')

const none = computed(() => find.matches.length === 0)
const summary = computed(() => {
  const { matches, query } = find
  if (query.text === '') return 'Searches every chapter.'
  if (matches.length >= MOST_LISTED) return `The first ${MOST_LISTED.toLocaleString('en')} places`
  const files = new Set(matches.map(({ file }) => file)).size
  return none.value
    ? 'Not found.'
    : `${counted(matches.length, 'place')} in ${counted(files, 'chapter')}`
})

function takeFocus(): void {
  box.value?.focus()
  box.value?.select()
}

onMounted(takeFocus)
watch(() => find.summons, takeFocus)
</script>

<template>
  <div class="find-panel" role="search" @keydown.esc="write.view?.focus()">
    <div class="controls tight-stack">
      <input
        ref="box"
        v-model="find.query.text"
        aria-label="Find"
        placeholder="Find"
        @keydown.enter="find.step($event.shiftKey ? -1 : 1)"
      />
      <div class="line">
        <IconButton
          small
          :icon="CaseSensitive"
          label="Match case"
          :aria-pressed="find.query.matchCase"
          @click="find.query.matchCase = !find.query.matchCase"
        />
        <IconButton
          small
          :icon="WholeWord"
          label="Whole words"
          :aria-pressed="find.query.wholeWords"
          @click="find.query.wholeWords = !find.query.wholeWords"
        />
        <span class="grows" />
        <IconButton
          small
          :icon="ChevronUp"
          label="Previous (Shift+Enter)"
          :disabled="none"
          @click="find.step(-1)"
        />
        <IconButton
          small
          :icon="ChevronDown"
          label="Next (Enter)"
          :disabled="none"
          @click="find.step(1)"
        />
      </div>
      <input
        v-model="find.replacement"
        aria-label="Replace with"
        placeholder="Replace with"
        @keydown.enter="find.replaceOne"
      />
      <div class="line">
        <BaseButton small :disabled="none" @click="find.replaceOne">Replace</BaseButton>
        <BaseButton small :disabled="none" @click="find.replaceAll">Replace all</BaseButton>
      </div>
      <p role="status">{{ summary }}</p>
    </div>
    <RowList
      v-slot="{ row }"
      label="Places found"
      :rows="find.matches"
      :current="find.selected"
      :height="44"
      @choose="find.show"
    >
      <span class="match">
        <span class="truncated"
          >{{ row.before }}<del v-if="find.replacement">{{ row.text }}</del
          ><mark>{{ find.replacement || row.text }}</mark
          >{{ row.after }}</span
        >
        <small class="truncated">{{ row.file }}, line {{ row.line }}</small>
      </span>
    </RowList>
  </div>
</template>

<style scoped>
.find-panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.controls {
  padding: var(--space-3) var(--space-3) var(--space-2);
}

.line {
  display: flex;
  gap: var(--space-1);
}

.line [aria-pressed='true'] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1px var(--accent-line);
  color: var(--accent);
}

p,
small {
  color: var(--ink-faint);
  font-size: var(--text-xs);
}

.match {
  display: grid;
  min-width: 0;
  font-size: var(--text-sm);
  font-weight: 400;
}

mark {
  background: color-mix(in srgb, var(--warning) 25%, transparent);
  color: var(--ink);
}

del {
  color: var(--danger);
}

del + mark {
  background: color-mix(in srgb, var(--success) 22%, transparent);
}
</style>
