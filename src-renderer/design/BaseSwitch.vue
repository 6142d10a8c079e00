<script setup lang="ts">
import { SwitchRoot, SwitchThumb } from 'reka-ui'

defineProps<{ label: string; disabled?: boolean }>()
const on = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="base-switch">
    <SwitchRoot v-model="on" class="track" :disabled :aria-label="label">
      <SwitchThumb class="thumb" />
    </SwitchRoot>
    {{ label }}
  </label>
</template>

<style scoped>
.base-switch {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  white-space: nowrap;
  cursor: pointer;
}

.track {
  flex: none;
  width: 1.875rem;
  padding: 2px;
  border-radius: 1rem;
  background: var(--line-strong);
}

.track[data-state='checked'] {
  background: var(--accent);
}

.track:disabled {
  opacity: 0.4;
}

.thumb {
  display: block;
  width: 0.875rem;
  height: 0.875rem;
  border-radius: 50%;
  background: light-dark(#fff, var(--ink));
  box-shadow: var(--shadow-sm);
  transition: translate 0.12s;
}

.thumb[data-state='checked'] {
  background: var(--on-accent);
  translate: 0.75rem;
}
</style>
