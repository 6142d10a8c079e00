<script setup lang="ts">
defineSlots<{ default(): unknown; actions?(): unknown }>()
</script>

<!-- Why something failed, said where it was asked for. -->
<template>
  <div class="fault-note" role="alert">
    <p><slot /></p>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.fault-note {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-md);
  background: var(--danger-soft);
}

p {
  flex: 1 1 12rem;
  overflow-wrap: anywhere;
}
</style>
