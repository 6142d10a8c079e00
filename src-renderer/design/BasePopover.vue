<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'

const { side = 'bottom', align = 'center' } = defineProps<{
  side?: 'top' | 'right' | 'bottom' | 'left'
  align?: 'start' | 'center' | 'end'
}>()
const open = defineModel<boolean>('open', { default: false })

defineSlots<{
  /** One button. */
  trigger(): unknown
  /** Rendered only while open. */
  default(slot: { close(): void }): unknown
}>()

function close(): void {
  open.value = false
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal v-if="open">
      <PopoverContent
        class="base-popover floating"
        :side
        :align
        :side-offset="6"
        :collision-padding="12"
      >
        <slot :close />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.base-popover {
  max-width: min(32rem, var(--reka-popover-content-available-width));
  max-height: min(34rem, var(--reka-popover-content-available-height));
  padding: var(--space-3);
  overflow: auto;
}
</style>
