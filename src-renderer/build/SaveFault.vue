<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'

const characters = useCharacterStore()
</script>

<template>
  <div v-if="characters.saveState?.phase === 'failed'" class="save-fault" role="alert">
    <TriangleAlert aria-hidden="true" />
    <p><b>Your work is still here, but it is not saved.</b> {{ characters.saveState.fault }}</p>
    <BaseButton small @click="characters.save">Try again</BaseButton>
    <BaseButton small variant="primary" @click="characters.saveAs">Save as…</BaseButton>
  </div>
</template>

<style scoped>
.save-fault {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
  background: var(--danger-soft);
}

.lucide,
b {
  color: var(--danger);
}

p {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
