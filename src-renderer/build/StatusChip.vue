<script setup lang="ts">
import { computed } from 'vue'
import { REVIEW, useBuildStore } from './build-store'
import { STANDING_NAMES, standingOf } from './standing'
import StandingIcon from './StandingIcon.vue'

const build = useBuildStore()
const waived = computed(
  () => build.problems.filter((problem) => standingOf(problem) === 'waived').length,
)
</script>

<template>
  <button
    type="button"
    class="status-chip flex-row"
    title="Review the character"
    :data-standing="build.status"
    @click="build.goTo(REVIEW)"
  >
    <StandingIcon :standing="build.status" />
    <span aria-live="polite"
      >{{ STANDING_NAMES[build.status] }}{{ waived > 0 ? `, ${waived} waived` : '' }}</span
    >
  </button>
</template>

<style scoped>
.status-chip {
  flex: none;
  gap: 0.35rem;
  padding: 0.2rem 0.7rem 0.2rem 0.5rem;
  border-radius: 1rem;
  background: color-mix(in srgb, var(--standing) 12%, transparent);
  color: var(--standing);
  font-weight: 600;
}
</style>
