<script setup lang="ts">
import type { Problem } from '@core/character/sheet'
import { computed } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import TraceView from '../../design/TraceView.vue'
import { useBuildStore } from '../build-store'
import { STANDING_NAMES, standingOf } from '../standing'
import GmNote from './GmNote.vue'

const { problem } = defineProps<{ problem: Problem }>()
const emit = defineEmits<{ done: [] }>()

const characters = useCharacterStore()
const build = useBuildStore()
const trace = computed(() => problem.explain())

function waive(note?: string): void {
  characters.edit({ type: 'waive', key: problem.key, note })
  emit('done')
}
</script>

<template>
  <header :data-standing="standingOf(problem)">
    <span class="eyebrow">{{ STANDING_NAMES[standingOf(problem)] }}</span>
    <button type="button" class="text-link" @click="build.showPassage(problem)">
      {{ problem.file }}, line {{ problem.line }}
    </button>
    <p>{{ problem.message }}</p>
  </header>
  <section><TraceView :trace @passage="build.showPassage" /></section>
  <GmNote verb="Waive" noun="waiver" :note="problem.waiver" @grant="waive" @lift="waive()" />
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: var(--space-1);
}

.eyebrow {
  color: var(--standing);
}

p {
  grid-column: 1 / -1;
}
</style>
