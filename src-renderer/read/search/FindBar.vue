<script setup lang="ts">
import { ChevronDown, ChevronUp, X } from '@lucide/vue'
import IconButton from '../../design/IconButton.vue'
import { useFindStore } from './find-store'

const emit = defineEmits<{ closed: [] }>()

const find = useFindStore()

function close(): void {
  find.open = false
  emit('closed')
}
</script>

<template>
  <div class="find-bar floating" role="search" @keydown.esc="close">
    <input
      v-model="find.phrase"
      aria-label="Find in page"
      placeholder="Find in page"
      @keydown.enter="find.step($event.shiftKey ? -1 : 1)"
    />
    <output class="soft-note">
      <template v-if="find.found">{{ find.found.index + 1 }} of {{ find.found.total }}</template>
      <template v-else-if="find.found === null">Not found</template>
    </output>
    <IconButton :icon="ChevronUp" label="Previous" :disabled="!find.found" @click="find.step(-1)" />
    <IconButton :icon="ChevronDown" label="Next" :disabled="!find.found" @click="find.step(1)" />
    <IconButton :icon="X" label="Close" @click="close" />
  </div>
</template>

<style scoped>
.find-bar {
  position: absolute;
  top: var(--space-2);
  right: var(--space-5);
  display: flex;
  align-items: center;
  padding: 0.375rem;
}

output {
  min-width: 5.5rem;
  padding: 0 var(--space-2);
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
