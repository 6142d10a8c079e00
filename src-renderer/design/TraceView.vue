<script setup lang="ts">
import type { Trace } from '@core/character/sheet'
import type { RulePosition } from '@core/common/diagnostic'
import { useNavigationStore } from '../shell/navigation-store'
import TraceStep from './TraceStep.vue'

const { onPassage = undefined } = defineProps<{
  trace: Trace
  /** Listen to `passage` to show it in place. Otherwise it opens in Read. */
  onPassage?: (passage: RulePosition) => void
}>()

const navigation = useNavigationStore()
</script>

<template>
  <div class="trace-view">
    <TraceStep :trace top @passage="(onPassage ?? navigation.showPassage)($event)" />
  </div>
</template>

<style scoped>
.trace-view {
  min-width: min(18rem, 70vw);
  font: var(--text-md) / 1.35 var(--font-ui);
}
</style>
