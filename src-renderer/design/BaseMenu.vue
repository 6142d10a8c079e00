<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { useNoticeStore } from '../shell/notice-store'
import { keyLabel } from '../shell/key-label'
import type { MenuItem } from './menu-item'

const { align = 'end', focusAfter = undefined } = defineProps<{
  items: MenuItem[]
  align?: 'start' | 'end'
  /** Takes the focus when the menu closes, in place of its button. */
  focusAfter?: { focus(): void }
}>()
defineSlots<{
  /** The button that opens the menu. */
  default(): unknown
}>()

const notices = useNoticeStore()

function passFocus(event: Event): void {
  if (!focusAfter) return
  event.preventDefault()
  focusAfter.focus()
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="base-menu floating"
        :align
        :side-offset="4"
        :collision-padding="12"
        @close-auto-focus="passFocus"
      >
        <DropdownMenuItem
          v-for="(item, index) in items"
          :key="index"
          :disabled="item.disabled"
          @select="notices.attempt(item.run)"
        >
          <component :is="item.icon" v-if="item.icon" aria-hidden="true" />
          {{ item.label }}
          <kbd v-if="item.keys" aria-hidden="true">{{ keyLabel(item.keys) }}</kbd>
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.base-menu {
  min-width: 12rem;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: var(--space-1);
  overflow: auto;

  [role^='menuitem'] {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control-height);
    padding: 0 var(--space-3) 0 var(--space-2);
    border-radius: var(--radius-md);
    outline: none;
    cursor: pointer;
  }

  .lucide {
    color: var(--ink-faint);
  }

  kbd {
    margin-left: auto;
    padding-left: var(--space-4);
    color: var(--ink-faint);
    font: var(--text-xs) var(--font-ui);
  }

  [data-highlighted] {
    background: var(--accent-soft);
  }

  [data-disabled] {
    opacity: 0.45;
    cursor: default;
  }
}
</style>
