<script setup lang="ts">
import { computed } from 'vue'
import { usePlatform } from '../shell/platform'

const { file, line } = defineProps<{ file: string; line: number }>()

const { book } = usePlatform()
const holds = computed(() => book.passing?.some((at) => at.file === file && at.line === line))
</script>

<!-- One that fails has its difference in the note under the block. -->
<template>
  <span class="example" :class="{ holds }" :title="holds ? 'This example holds' : undefined">
    {{ holds ? '✓' : '' }} <slot />
  </span>
</template>

<style scoped>
.holds {
  color: var(--success);
}
</style>
