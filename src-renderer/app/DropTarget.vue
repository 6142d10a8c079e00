<script setup lang="ts">
import { FolderInput } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { host } from '../shell/host'

const hovering = ref(false)

/** Pictures that are held over the editor are its own to take. */
function isForWindow({ dataTransfer, target }: DragEvent): boolean {
  const files = [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file')
  const overEditor = target instanceof Element && target.closest('.cm-editor') !== null
  return files.length > 0 && !(overEditor && files.some(({ type }) => type.startsWith('image/')))
}

function follow(event: DragEvent): void {
  const taken = isForWindow(event)
  hovering.value = taken && event.type === 'dragover'
  if (!taken) return
  event.preventDefault()
  event.stopPropagation()
  if (event.type === 'drop') host.openDropped([...(event.dataTransfer?.files ?? [])])
}

useEventListener(window, ['dragover', 'drop'], follow, { capture: true })
useEventListener(window, 'dragleave', ({ relatedTarget }) => {
  if (!relatedTarget) hovering.value = false
})
</script>

<template>
  <div v-if="hovering" class="drop-target">
    <p class="floating flex-row">
      <FolderInput aria-hidden="true" />
      Drop a book, a character, a sheet or a party to open it
    </p>
  </div>
</template>

<style scoped>
.drop-target {
  position: fixed;
  z-index: 100;
  inset: 0;
  display: grid;
  place-content: center;
  outline: 3px dashed var(--accent);
  outline-offset: -0.75rem;
  background: var(--scrim);
  pointer-events: none;
}

p {
  gap: var(--space-3);
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-lg);
}
</style>
