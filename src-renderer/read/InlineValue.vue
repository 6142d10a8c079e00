<script setup lang="ts">
import type { Trace } from '@core/character/sheet'
import BasePopover from '../design/BasePopover.vue'
import TraceView from '../design/TraceView.vue'
import { useNavigationStore } from '../shell/navigation-store'

defineProps<{ quote: { text: string; explain(): Trace } }>()

const navigation = useNavigationStore()
</script>

<template>
  <BasePopover>
    <template #trigger>
      <button type="button" class="value" title="Show where this comes from">
        {{ quote.text }}
      </button>
    </template>
    <template #default="{ close }">
      <TraceView :trace="quote.explain()" @passage="(close(), navigation.showPassage($event))" />
    </template>
  </BasePopover>
</template>
