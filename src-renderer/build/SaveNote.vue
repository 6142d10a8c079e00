<script setup lang="ts">
import { computed } from 'vue'
import { useCharacterStore } from '../character/character-store'

const characters = useCharacterStore()
const note = computed(() => {
  const state = characters.saveState
  if (state?.phase === 'saving') return 'Saving…'
  if (state?.phase === 'failed') return 'Not saved'
  if (characters.hasOwnFile) return `Saved as ${state?.fileName}`
  return state?.isExample ? 'An example: changes go to your own copy' : 'Saves as you go'
})
</script>

<template>
  <span class="save-note truncated" :class="characters.saveState?.phase" :title="characters.path">{{
    note
  }}</span>
</template>

<style scoped>
.save-note {
  color: var(--ink-faint);
  font-size: var(--text-sm);
}

.failed {
  color: var(--danger);
  font-weight: 600;
}
</style>
