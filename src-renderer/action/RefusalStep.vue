<script setup lang="ts">
import type { Question, Reply } from '@core/actions/model'
import GmNote from '../build/inspect/GmNote.vue'

defineProps<{ question: Question & { kind: 'refusal' } }>()
const emit = defineEmits<{ reply: [reply: Reply] }>()
</script>

<template>
  <h3>{{ question.label }}</h3>
  <p role="alert">{{ question.message }}</p>
  <GmNote verb="Override" noun="override" @grant="emit('reply', { waiver: $event })" />
</template>
