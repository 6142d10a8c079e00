<script setup lang="ts">
import type { Component } from 'vue'
import BaseButton from './BaseButton.vue'

defineProps<{ icon: Component; label: string; small?: boolean }>()
</script>

<template>
  <BaseButton class="icon-button" variant="quiet" :icon :small :aria-label="label" :title="label" />
</template>

<style scoped>
.base-button.icon-button {
  width: var(--control-height);
  padding: 0;
}
</style>
