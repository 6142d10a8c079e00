<script setup lang="ts">
import { computed } from 'vue'
import { useBookStore } from '../book/book-store'

const { file, line } = defineProps<{ file: string; line: number }>()

const books = useBookStore()
const holds = computed(() => books.passing.some((at) => at.file === file && at.line === line))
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
