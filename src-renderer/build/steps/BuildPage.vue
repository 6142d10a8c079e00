<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { ADVANCEMENT, RULINGS, useBuildStore } from '../build-store'
import AdvancementPage from './AdvancementPage.vue'
import PageFooter from './PageFooter.vue'
import ReviewPage from './ReviewPage.vue'
import RulingsPage from './RulingsPage.vue'
import StepPage from './StepPage.vue'
import StepProblems from './StepProblems.vue'

const build = useBuildStore()
const scroller = useTemplateRef('scroller')

// Back and Next are removed with their page, so the focus moves to the top of the new one.
onMounted(() => document.activeElement === document.body && scroller.value?.focus())
</script>

<template>
  <div class="build-page flex-column">
    <div ref="scroller" class="scroller" tabindex="-1">
      <StepPage v-if="build.step" :step="build.step" />
      <RulingsPage v-else-if="build.pageId === RULINGS" />
      <AdvancementPage v-else-if="build.pageId === ADVANCEMENT" />
      <ReviewPage v-else />
    </div>
    <StepProblems v-if="build.step" :step-id="build.step.id" />
    <PageFooter />
  </div>
</template>

<style scoped>
.build-page {
  flex: 1;
  min-width: 0;
}

.scroller {
  position: relative;
  flex: 1;
  padding: clamp(var(--space-4), 1.5vw, 1.5rem);
  overflow-y: auto;
  outline: none;
  scroll-padding: var(--space-7);
  scrollbar-gutter: stable;
}

.scroller > * {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
  max-width: 64rem;
  margin-inline: auto;
}

.scroller :deep(h2) {
  font-size: var(--text-2xl);
}
</style>
