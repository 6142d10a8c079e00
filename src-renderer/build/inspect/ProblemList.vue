<script setup lang="ts">
import type { Problem } from '@core/character/sheet'
import { useBuildStore } from '../build-store'
import { STANDING_NAMES, standingOf } from '../standing'
import StandingIcon from '../StandingIcon.vue'
import OrphanActions from './OrphanActions.vue'
import { useInspect } from './use-inspect'

defineProps<{ problems: Problem[] }>()

const build = useBuildStore()
const inspect = useInspect()

function otherStepTitle({ stepId }: Problem): string | undefined {
  return build.steps.find(({ id }) => id === stepId && id !== build.pageId)?.title
}
</script>

<template>
  <ul class="problem-list">
    <li v-for="problem in problems" :key="problem.key">
      <button
        type="button"
        class="problem list-button"
        aria-haspopup="dialog"
        @click="inspect.problem(problem, $event)"
      >
        <StandingIcon :standing="standingOf(problem)" />
        <span>
          <span class="visually-hidden">{{ STANDING_NAMES[standingOf(problem)] }}:</span>
          {{ problem.message }}
          <span class="text-link why" aria-hidden="true">Why?</span>
          <q v-if="problem.waiver !== undefined">{{ problem.waiver }}</q>
        </span>
      </button>
      <OrphanActions v-if="problem.orphan" :orphan="problem.orphan" :subject="problem.subject" />
      <button
        v-else-if="otherStepTitle(problem)"
        type="button"
        class="text-link step"
        @click="build.reveal(problem.path, problem.stepId)"
      >
        {{ otherStepTitle(problem) }} →
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--space-2);
}

.problem {
  position: relative;
  display: grid;
  flex: 1 1 16rem;
  grid-template-columns: auto 1fr;
  align-items: baseline;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

.standing-icon {
  translate: 0 0.17rem;
}

q {
  display: block;
  color: var(--secret);
}

.why {
  margin-left: var(--space-1);
  white-space: nowrap;
}

.step {
  margin-left: auto;
}
</style>
