<script setup lang="ts">
import type { TypesetStage } from '@core/publish/book/model'
import { onScopeDispose, ref } from 'vue'
import { host } from '../shell/host'
import ProgressCard from './ProgressCard.vue'
import type { Rendering } from './rendered-pdf'

const STAGES: Record<TypesetStage, { label: string; done: number }> = {
  reading: { label: 'Reading the book…', done: 0.1 },
  'laying-out': { label: 'Laying out the pages…', done: 0.4 },
  writing: { label: 'Writing the PDF…', done: 0.8 },
  binding: { label: 'Binding in the sheet…', done: 0.95 },
}

defineProps<{ rendering: Rendering }>()

const stage = ref<TypesetStage>('reading')
onScopeDispose(host.on('typesetStage', (reached) => (stage.value = reached)))
</script>

<template>
  <ProgressCard
    :rendering
    :stage="STAGES[stage]"
    work="Typesetting"
    again="Typeset the book"
    @cancel="host.cancelTypesetting()"
  />
</template>
