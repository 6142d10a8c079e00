<script setup lang="ts">
defineSlots<{ default(): unknown; actions?(): unknown }>()
</script>

<!-- Why something failed, said where it was asked for. -->
<template>
  <div class="note-box fault-note" role="alert">
    <p><slot /></p>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.fault-note {
  background: var(--danger-soft);
}

p {
  flex: 1 1 12rem;
  overflow-wrap: anywhere;
}
</style>
