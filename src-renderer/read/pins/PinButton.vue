<script setup lang="ts">
import type { Section, Table } from '@core/book/model'
import { Pin } from '@lucide/vue'
import IconButton from '../../design/IconButton.vue'
import { useScreenStore } from './screen-store'

defineProps<{ target: Section | Table }>()

const screens = useScreenStore()
</script>

<template>
  <IconButton
    small
    class="pin-button"
    :icon="Pin"
    :label="`Pin ${'id' in target ? target.title : `the table ${target.name}`} to the GM screen`"
    :aria-pressed="screens.pinFor(target) !== undefined"
    @click="screens.toggle(target)"
  />
</template>

<style scoped>
.pin-button[aria-pressed='true'] :deep(.lucide) {
  color: var(--accent);
  fill: currentcolor;
}
</style>
