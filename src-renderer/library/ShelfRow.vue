<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import IconButton from '../design/IconButton.vue'
import { host } from '../shell/host'

defineProps<{ name: string; path: string }>()
defineEmits<{ open: [] }>()
defineSlots<{ mark(): unknown; default(): unknown }>()
</script>

<template>
  <li class="shelf-row">
    <button type="button" class="open" :title="path" @click="$emit('open')">
      <span class="mark" aria-hidden="true"><slot name="mark" /></span>
      <span class="name truncated">{{ name }}</span>
      <span class="detail faint-note"><slot /></span>
    </button>
    <IconButton
      class="reveal"
      :icon="FolderOpen"
      label="Show in its folder"
      @click="host.reveal(path)"
    />
  </li>
</template>

<style scoped>
.shelf-row {
  display: flex;
  align-items: center;
  padding-right: var(--space-2);
}

.shelf-row:hover {
  background: var(--surface-hover);
}

.shelf-row:not(:hover, :focus-within) .reveal {
  opacity: 0;
}

.open {
  display: grid;
  flex: 1;
  grid-template-columns: 2.25rem minmax(0, 1fr);
  column-gap: var(--space-3);
  padding: 0.6rem var(--space-3);
  border-radius: var(--radius-lg);
  outline-offset: -3px;
}

.mark {
  display: grid;
  grid-row: span 2;
  place-content: center;
}

.name {
  font: 600 1rem / 1.35 var(--font-text);
}

.detail {
  display: grid;
}
</style>
