<script setup lang="ts">
import { CircleAlert, Info, X } from '@lucide/vue'
import BaseButton from '../design/BaseButton.vue'
import IconButton from '../design/IconButton.vue'
import { useNoticeStore, type Notice } from '../shell/notice-store'
import { host } from '../shell/host'

const store = useNoticeStore()

function act(notice: Notice): void {
  const { action, savedPath = '' } = notice
  store.dismiss(notice)
  void store.attempt(action?.run ?? (() => host.reveal(savedPath)))
}
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-for="notice in store.notices"
      :key="notice.message"
      class="notice floating flex-row"
      :class="notice.tone"
      :role="notice.tone === 'error' ? 'alert' : 'status'"
      @animationend="store.dismiss(notice)"
    >
      <component :is="notice.tone === 'error' ? CircleAlert : Info" aria-hidden="true" />
      <p>{{ notice.message }}</p>
      <BaseButton v-if="notice.action || notice.savedPath" small @click="act(notice)">
        {{ notice.action?.label ?? 'Show in folder' }}
      </BaseButton>
      <IconButton small :icon="X" label="Dismiss" @click="store.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 20;
  /* Clear of the buttons at the foot of a workspace. */
  inset: auto var(--space-4) calc(var(--control-height) + 4 * var(--space-2));
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  pointer-events: none;
}

.notice {
  gap: var(--space-3);
  max-width: 46rem;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

/* The end of this animation dismisses the notice, so that it waits for a reader who is on it. */
.info {
  animation: leave 0.3s 7s forwards;
}

.info:is(:hover, :focus-within) {
  animation-play-state: paused;
}

.info > .lucide {
  color: var(--accent);
}

.error {
  border-color: color-mix(in srgb, var(--danger) 45%, transparent);
}

.error > .lucide {
  color: var(--danger);
}

@keyframes leave {
  to {
    opacity: 0;
  }
}
</style>
