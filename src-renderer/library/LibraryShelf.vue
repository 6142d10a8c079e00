<script setup lang="ts">
defineProps<{ title: string; empty: boolean }>()
defineSlots<{ actions?(): unknown; empty?(): unknown; default(): unknown }>()
</script>

<template>
  <section class="shelf" :aria-label="title">
    <header class="wrapping-row">
      <h2>{{ title }}</h2>
      <slot name="actions" />
    </header>
    <p v-if="empty" class="empty"><slot name="empty" /></p>
    <ul v-else class="rows raised-card divided">
      <slot />
    </ul>
  </section>
</template>

<style scoped>
header {
  margin: var(--space-2) 0 var(--space-3);
}

h2 {
  margin-right: auto;
  font-size: var(--text-xl);
}

.empty {
  padding: var(--space-4) var(--space-5);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-lg);
  color: var(--ink-soft);
}

.empty :slotted(strong) {
  font-weight: 600;
}

.rows {
  overflow: hidden;
  box-shadow: var(--shadow-sm);
}
</style>
