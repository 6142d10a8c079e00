<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue'
import BaseButton from '../design/BaseButton.vue'
import type { Rendering } from './rendered-pdf'

const { rendering } = defineProps<{ rendering: Rendering }>()
const { fault, busy, shown, retry } = rendering
</script>

<template>
  <div class="notes">
    <p v-if="fault" class="fault flex-row" role="alert">
      <CircleAlert aria-hidden="true" />
      <span class="grows">{{ fault }}</span>
      <BaseButton small :disabled="busy" @click="retry">Try again</BaseButton>
    </p>
    <p v-for="warning in shown?.warnings" :key="warning" class="warning flex-row">
      <TriangleAlert aria-hidden="true" />
      <span class="grows">{{ warning }}</span>
    </p>
  </div>
</template>

<style scoped>
.notes {
  flex: none;
  max-height: 8rem;
  overflow: auto;
}

p {
  padding: var(--space-2) var(--space-4);
}

.fault {
  background: var(--danger-soft);
  color: var(--danger);
}

.warning {
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
