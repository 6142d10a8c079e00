<script setup lang="ts">
import { computed } from 'vue'
import { useBuildStore } from '../build-store'
import ProblemList from '../inspect/ProblemList.vue'
import { worstFirst } from '../standing'

/** A blank box shows these by itself. */
const SHOWN_IN_PLACE = ['missing-answer', 'unnamed']

const { stepId } = defineProps<{ stepId: string }>()

const build = useBuildStore()
const problems = computed(() =>
  worstFirst(
    build.problems.filter((problem) => {
      // A click here can overspend a budget that belongs to another step.
      const spentHere =
        problem.severity === 'illegal' && build.step?.budgetPaths.includes(problem.path ?? '')
      return (problem.stepId === stepId || spentHere) && !SHOWN_IN_PLACE.includes(problem.code)
    }),
  ),
)
</script>

<template>
  <!-- Below the fields, so that a problem that comes or goes moves no dot from under the pointer. -->
  <section v-if="problems.length > 0" class="step-problems" aria-label="Problems in this step">
    <ProblemList :problems />
  </section>
</template>

<style scoped>
.step-problems {
  flex: none;
  max-height: min(8.5rem, 14vh);
  padding: var(--space-1) var(--space-3);
  overflow-y: auto;
  border-top: 1px solid var(--line);
  background: var(--surface-raised);
}
</style>
