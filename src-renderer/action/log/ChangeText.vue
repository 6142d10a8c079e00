<script setup lang="ts">
defineProps<{ change: { label: string; before?: string; after?: string } }>()
</script>

<template>
  <p class="change-text">
    <span>{{ change.label }}</span>{{ ' ' }}
    <span v-if="!change.after" class="values"
      ><s>{{ change.before }}</s> gone</span
    >
    <span v-else class="values"
      >{{ change.before ? `${change.before} →` : '+' }} <b>{{ change.after }}</b></span
    >
  </p>
</template>

<style scoped>
.change-text {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-3);
}

.values {
  margin-left: auto;
  color: var(--ink-soft);
  font-variant-numeric: tabular-nums;
}

b {
  color: var(--ink);
}
</style>
