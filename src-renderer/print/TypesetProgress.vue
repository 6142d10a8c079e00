<script setup lang="ts">
import type { Stage } from '@core/typeset/model'
import { onScopeDispose, ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import { host } from '../host'
import type { Rendering } from './rendered-pdf'

const STAGES: Record<Stage, { label: string; done: number }> = {
  reading: { label: 'Reading the book…', done: 0.1 },
  'laying-out': { label: 'Laying out the pages…', done: 0.4 },
  writing: { label: 'Writing the PDF…', done: 0.8 },
  binding: { label: 'Binding in the sheet…', done: 0.95 },
}

const { rendering } = defineProps<{ rendering: Rendering }>()
const { busy, shown, fault, retry } = rendering

const stage = ref<Stage>('reading')
onScopeDispose(host.on('typesetStage', (reached) => (stage.value = reached)))
</script>

<template>
  <div v-if="busy" class="card">
    <p role="status">{{ STAGES[stage].label }}</p>
    <progress :value="STAGES[stage].done" aria-label="Typesetting" />
    <BaseButton small @click="host.cancelTypesetting()">Cancel</BaseButton>
  </div>
  <div v-else-if="!shown && !fault" class="card">
    <p role="status">Typesetting was cancelled.</p>
    <BaseButton small variant="primary" @click="retry">Typeset the book</BaseButton>
  </div>
</template>

<style scoped>
.card {
  position: absolute;
  top: 40%;
  left: 50%;
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  width: 17rem;
  padding: var(--space-4) var(--space-5);
  border-radius: var(--radius-md);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
  translate: -50% -50%;
}

progress {
  width: 100%;
  height: 4px;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--line);
}

progress::-webkit-progress-value {
  background: var(--accent);
  transition: width 0.6s;
}
</style>
