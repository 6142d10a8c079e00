<script setup lang="ts">
import type { MarkShape } from './marks'

defineProps<{ shape: MarkShape }>()
</script>

<template>
  <span class="dot-mark" :data-shape="shape" />
</template>

<style>
.dot-mark {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.1875rem;
  height: 1.5rem;

  &::before {
    content: '';
    width: 0.875rem;
    height: 0.875rem;
    border-radius: 50%;
    forced-color-adjust: none;
  }

  &[data-shape='empty']::before {
    border: 1.5px solid color-mix(in srgb, var(--ink-faint) 80%, transparent);
  }

  &[data-shape='free']::before {
    padding: 2px;
    border: 1.5px solid var(--ink-soft);
    background: var(--ink-soft) content-box;
  }

  &[data-shape='spent']::before {
    background: var(--accent);
  }

  &[data-shape='bought']::before {
    border-radius: 2px;
    background: light-dark(#b27400, var(--warning));
    transform: rotate(45deg) scale(0.86);
  }

  &[data-shape='ledger']::before {
    border-radius: 0;
    background: var(--info);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  &[data-shape='past-cap']::before {
    background: var(--line-strong);
    scale: 0.3;
  }

  &[data-shape='over-cap']::before {
    border-radius: 0;
    background: var(--danger);
    clip-path: polygon(
      20% 0,
      50% 30%,
      80% 0,
      100% 20%,
      70% 50%,
      100% 80%,
      80% 100%,
      50% 70%,
      20% 100%,
      0 80%,
      30% 50%,
      0 20%
    );
  }

  &[data-shape^='box']::before {
    border: 1.5px solid var(--ink-faint);
    border-radius: 2px;
  }

  &[data-shape='box-full']::before {
    background: var(--accent-line);
  }
}
</style>
