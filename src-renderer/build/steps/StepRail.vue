<script setup lang="ts">
import { ClipboardCheck, Scale, TrendingUp } from '@lucide/vue'
import { computed } from 'vue'
import { ADVANCEMENT, REVIEW, RULINGS, useBuildStore } from '../build-store'
import { stepStanding, type Standing } from '../standing'
import StandingIcon from '../StandingIcon.vue'

const MARKS: Record<Standing, string> = {
  legal: 'Done',
  advice: 'Done',
  optional: 'Optional',
  waived: 'Done, with a waiver',
  incomplete: 'To do',
  illegal: 'Breaks a rule',
}

const build = useBuildStore()
const steps = computed(() =>
  build.steps.map((step) => ({ ...step, standing: stepStanding(step, build.problems) })),
)
const changedRulings = computed(() => build.rulings.filter(({ answered }) => answered).length)

function current(id: string): 'step' | undefined {
  return id === build.pageId ? 'step' : undefined
}
</script>

<template>
  <nav class="step-rail" aria-label="Steps">
    <button
      v-for="{ id, title, standing } in steps"
      :key="id"
      type="button"
      :title="MARKS[standing]"
      :aria-current="current(id)"
      @click="build.goTo(id)"
    >
      <StandingIcon :standing />
      {{ title }}
    </button>
    <button type="button" :aria-current="current(REVIEW)" @click="build.goTo(REVIEW)">
      <ClipboardCheck aria-hidden="true" />
      Review
    </button>
    <button
      v-if="build.canAdvance"
      type="button"
      :aria-current="current(ADVANCEMENT)"
      @click="build.goTo(ADVANCEMENT)"
    >
      <TrendingUp aria-hidden="true" />
      Advancement
    </button>
    <template v-if="build.rulings.length > 0">
      <hr />
      <button type="button" :aria-current="current(RULINGS)" @click="build.goTo(RULINGS)">
        <Scale aria-hidden="true" />
        Rulings
        <small v-if="changedRulings > 0">{{ changedRulings }} set</small>
      </button>
    </template>
  </nav>
</template>

<style scoped>
.step-rail {
  display: grid;
  flex: none;
  align-content: start;
  gap: 2px;
  width: clamp(min(10rem, 27vw), 13vw, 15rem);
  padding: var(--space-3) var(--space-2);
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--surface-panel);
}

button {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-2);
  border-radius: var(--radius-md);
  outline-offset: -2px;
  color: var(--ink-soft);
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.lucide {
  margin-top: 1px;
}

button:hover {
  background: var(--surface-hover);
}

button[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

small {
  margin-left: auto;
  font-size: var(--text-sm);
  font-weight: 400;
}

hr {
  margin: var(--space-2);
  border: 0;
  border-top: 1px solid var(--line);
}

@media (width < 44rem) {
  .step-rail {
    padding: var(--space-1);
    font-size: var(--text-sm);
  }
}
</style>
