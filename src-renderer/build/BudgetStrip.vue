<script setup lang="ts">
import { computed } from 'vue'
import { useBuildStore } from './build-store'
import BudgetMeter from './fields/BudgetMeter.vue'

const build = useBuildStore()
// Once the character is finished, a creation budget shows only if it is overspent or unspent.
const budgets = computed(() =>
  build.budgets.filter(
    ({ isLedger, size, spent }) => !build.finished || isLedger || size !== spent,
  ),
)
</script>

<template>
  <section v-if="budgets.length > 0" class="budget-strip" aria-label="Budgets">
    <BudgetMeter
      v-for="field in budgets"
      :key="field.path"
      :class="{ here: build.step?.budgetPaths.includes(field.path) }"
      :field
      :label="field.fullLabel"
      :title="field.fullLabel"
    />
  </section>
</template>

<style scoped>
.budget-strip {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-1);
  max-height: 25vh;
  padding: 0.375rem var(--space-3);
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: var(--surface-panel);
}

.budget-strip > * {
  flex: 1 1 7.25rem;
  max-width: 16rem;
}

@media (height < 36rem) {
  .budget-strip {
    flex-wrap: nowrap;
    padding-block: 2px;
  }

  .budget-strip > * {
    flex-shrink: 0;
  }
}

/* Only those that the step spends, or that are overspent. */
@media (height < 30rem) {
  .budget-strip:not(:has(.here, [data-standing='illegal'])),
  .budget-strip > :not(.here, [data-standing='illegal']) {
    display: none;
  }

  .budget-strip > * {
    flex-basis: auto;
  }

  .budget-strip > .budget-meter {
    padding-block: 2px;
  }

  .budget-strip :deep(.label) {
    grid-area: 1 / 1;
  }

  .budget-strip :deep(.verdict) {
    grid-area: 1 / 2;
  }

  .budget-strip :deep(.figures) {
    display: none;
  }
}

@media (width < 1200px) {
  .budget-strip {
    --text-sm: var(--text-xs);
  }
}

.here {
  background: var(--surface-raised);
  box-shadow: 0 0 0 1px var(--line);
}
</style>
