<script setup lang="ts">
import type { BudgetField } from '@core/character/sheet'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { useBuildStore } from '../build-store'
import BudgetMeter from './BudgetMeter.vue'
import PurchaseList from '../PurchaseList.vue'

const { field } = defineProps<{ field: BudgetField }>()

const build = useBuildStore()
const otherSteps = computed(() =>
  build.steps.filter(
    ({ id, budgetPaths }) => id !== build.pageId && budgetPaths.includes(field.path),
  ),
)
</script>

<template>
  <section
    class="budget-card raised-card stack"
    :aria-label="field.fullLabel"
    :data-path="field.path"
  >
    <header>
      <div>
        <h3>{{ field.fullLabel }}</h3>
        <p class="field-description">{{ field.description }}</p>
        <p v-if="field.purchases.length === 0" class="field-description">Nothing is spent yet.</p>
      </div>
      <BudgetMeter :field :label="field.mustSpend ? 'Spend all' : 'Spend as you like'" />
    </header>
    <PurchaseList v-if="field.purchases.length > 0" :purchases="field.purchases" />
    <footer v-if="otherSteps.length > 0" class="wrapping-row">
      <p class="field-description">To spend these, pick what you want in one of these steps.</p>
      <BaseButton v-for="{ id, title } in otherSteps" :key="id" small @click="build.goTo(id)">
        {{ title }}
      </BaseButton>
    </footer>
  </section>
</template>

<style scoped>
.budget-card {
  background: var(--surface-panel);
}

header {
  display: grid;
  grid-template-columns: 1fr 10rem;
  align-items: start;
  gap: var(--space-4);
}

footer {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

footer p {
  width: 100%;
}
</style>
