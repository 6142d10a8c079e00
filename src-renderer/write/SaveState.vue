<script setup lang="ts">
import { Check, CircleAlert, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { useDeskStore } from './files/desk-store'

const LOOKS = {
  saved: { text: 'Saved', icon: Check },
  saving: { text: 'Saving…', icon: Ellipsis },
  failed: { text: 'Not saved', icon: CircleAlert },
}

const desks = useDeskStore()
const phase = computed(() => {
  if (desks.unsaved.some(({ trouble }) => trouble.value)) return 'failed'
  return desks.unsaved.length > 0 ? 'saving' : 'saved'
})
</script>

<template>
  <p class="save-state flex-row faint-note" :class="phase">
    <component :is="LOOKS[phase].icon" aria-hidden="true" />
    {{ LOOKS[phase].text }}
  </p>
</template>

<style scoped>
.save-state {
  flex: none;
  gap: var(--space-1);
  min-width: 4.6rem;
}

.saved .lucide {
  color: var(--success);
}

.failed {
  color: var(--danger);
  font-weight: 600;
}
</style>
