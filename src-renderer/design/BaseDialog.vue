<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui'
import IconButton from './IconButton.vue'

defineProps<{ title: string; description: string; wide?: boolean }>()
/** Without it, the dialog is open for as long as it is mounted. */
const open = defineModel<boolean>('open', { default: true })
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <DialogRoot v-model:open="open" @update:open="$event || emit('close')">
    <DialogPortal>
      <DialogOverlay class="base-dialog-scrim" />
      <DialogContent class="base-dialog floating" :class="{ wide }">
        <header>
          <DialogTitle>{{ title }}</DialogTitle>
          <DialogDescription class="soft-ink">{{ description }}</DialogDescription>
        </header>
        <slot />
        <footer v-if="$slots.actions" class="wrapping-row"><slot name="actions" /></footer>
        <DialogClose as-child>
          <IconButton class="base-dialog-close" :icon="X" label="Close" />
        </DialogClose>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.base-dialog-scrim {
  position: fixed;
  z-index: 10;
  inset: 0;
  background: var(--scrim);
}

.base-dialog {
  position: fixed;
  top: 45%;
  left: 50%;
  display: grid;
  gap: var(--space-4);
  width: min(30rem, 92vw);
  max-height: 84vh;
  padding: var(--space-5);
  overflow: auto;
  scroll-padding-bottom: 4rem;
  translate: -50% -50%;

  &.wide {
    width: min(62rem, 92vw);
  }

  > header h2 {
    margin: 0 var(--space-6) var(--space-1) 0;
    font-size: var(--text-xl);
  }

  /* Its buttons stay in view while a long dialog scrolls. */
  > footer {
    position: sticky;
    z-index: 2;
    bottom: calc(-1 * var(--space-5));
    justify-content: end;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: inherit;
  }
}

.base-dialog-close {
  position: absolute;
  top: var(--space-3);
  right: var(--space-3);
}
</style>
