<script setup lang="ts">
import type { Component } from 'vue'

const { variant = 'plain', icon = undefined } = defineProps<{
  variant?: 'primary' | 'plain' | 'quiet'
  icon?: Component
  small?: boolean
}>()
</script>

<template>
  <button type="button" class="base-button" :class="[variant, { small }]">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.base-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.4rem;
  height: var(--control-height);
  padding: 0 var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius-md);
  font: 560 var(--text-md) / 1 var(--font-ui);
  white-space: nowrap;
}

.small {
  --control-height: 1.625rem;
  padding: 0 var(--space-2);
  font-size: var(--text-sm);
}

.primary {
  background: var(--accent);
  color: var(--on-accent);
  box-shadow: var(--shadow-sm);
}

.primary:enabled:hover {
  background: var(--accent-strong);
}

.plain {
  border-color: var(--line-strong);
  background: var(--surface-raised);
  color: var(--ink);
}

.plain:enabled:hover {
  border-color: var(--ink-faint);
}

.quiet {
  color: var(--ink-soft);
}

.quiet:is(:enabled:hover, [aria-expanded='true'], [aria-pressed='true']) {
  background: var(--surface-hover);
  color: var(--ink);
}

.base-button:disabled {
  opacity: 0.4;
}
</style>
