<script setup lang="ts">
defineProps<{ title: string; empty: boolean }>()
defineSlots<{ actions?(): unknown; empty?(): unknown; default(): unknown }>()
</script>

<template>
  <section class="shelf" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <slot name="actions" />
    </header>
    <p v-if="empty" class="empty"><slot name="empty" /></p>
    <ul v-else class="rows">
      <slot />
    </ul>
  </section>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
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
  border: 1px solid var(--line);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow-sm);
}
</style>
