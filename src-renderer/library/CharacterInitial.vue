<script setup lang="ts">
defineProps<{ name: string }>()
</script>

<template>
  <span class="initial" aria-hidden="true">{{ name.match(/[\p{L}\p{N}]/u)?.[0] }}</span>
</template>

<style scoped>
.initial {
  display: grid;
  place-content: center;
  width: 2em;
  height: 2em;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
  font: 650 1em / 1 var(--font-text);
  text-transform: uppercase;
}
</style>
