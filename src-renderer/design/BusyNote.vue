<template>
  <p class="busy-note" role="status"><slot /></p>
</template>

<style scoped>
/* It fades in late, so that a short wait shows nothing. */
.busy-note {
  place-self: center;
  color: var(--ink-faint);
  font: italic var(--text-lg) var(--font-text);
  animation: appear 0.4s 0.4s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
