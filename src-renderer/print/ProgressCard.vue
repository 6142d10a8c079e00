<script setup lang="ts">
import BaseButton from '../design/BaseButton.vue'
import type { Rendering } from './rendered-pdf'

const { rendering } = defineProps<{
  rendering: Rendering
  /** `done` runs from 0 to 1. */
  stage: { label: string; done: number }
  /** What is under way, and what would start it again. */
  work: string
  again: string
}>()
defineEmits<{ cancel: [] }>()
const { busy, shown, fault, retry } = rendering
</script>

<template>
  <div v-if="busy" class="card">
    <p role="status">{{ stage.label }}</p>
    <progress :value="stage.done" :aria-label="work" />
    <BaseButton small @click="$emit('cancel')">Cancel</BaseButton>
  </div>
  <div v-else-if="!shown && !fault" class="card">
    <p role="status">{{ work }} was cancelled.</p>
    <BaseButton small variant="primary" @click="retry">{{ again }}</BaseButton>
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
