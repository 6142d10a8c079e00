<script setup lang="ts">
import { useBuildStore } from './build-store'
import BudgetMeter from './fields/BudgetMeter.vue'

const build = useBuildStore()
</script>

<template>
  <section v-if="build.budgets.length > 0" class="budget-strip" aria-label="Budgets">
    <BudgetMeter
      v-for="field in build.budgets"
      :key="field.path"
      :class="{ here: build.step?.budgetPaths.includes(field.path) }"
      :field
      :label="field.fullLabel"
    />
  </section>
</template>

<style scoped>
.budget-strip {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fit, minmax(7.25rem, 1fr));
  gap: var(--space-1);
  max-height: 25vh;
  padding: 0.375rem var(--space-3);
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: var(--surface-panel);
}

.budget-strip > * {
  max-width: 20rem;
}

.here {
  background: var(--surface-raised);
  box-shadow: 0 0 0 1px var(--line);
}
</style>
