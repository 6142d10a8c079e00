<script setup lang="ts">
import { computed } from 'vue'
import { useCharacterStore } from '../character/character-store'

const characters = useCharacterStore()
const note = computed(() => {
  const { path, fileName, isExample } = characters.file
  if (characters.saveStatus?.phase === 'saving') return 'Saving…'
  if (characters.saveStatus?.phase === 'failed') return 'Not saved'
  if (isExample) return 'An example: changes go to your own copy'
  return path ? `Saved as ${fileName}` : 'Saves as you go'
})
</script>

<template>
  <span
    class="save-note truncated faint-note"
    :class="characters.saveStatus?.phase"
    :title="characters.file.path"
    >{{ note }}</span
  >
</template>

<style scoped>
.failed {
  color: var(--danger);
  font-weight: 600;
}
</style>
