<script setup lang="ts">
import { ArrowLeft, ArrowRight, Printer } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { useNavigationStore } from '../../shell/navigation-store'
import { REVIEW, useBuildStore } from '../build-store'

const build = useBuildStore()
const navigation = useNavigationStore()
const index = computed(() => build.pages.findIndex(({ id }) => id === build.pageId))
const previous = computed(() => build.pages[index.value - 1])
const next = computed(() => (index.value < 0 ? build.pages.at(-1) : build.pages[index.value + 1]))
</script>

<template>
  <footer class="page-footer flex-row">
    <BaseButton
      v-if="previous"
      :icon="ArrowLeft"
      :title="previous.title"
      @click="build.goTo(previous.id)"
      >Back</BaseButton
    >
    <p class="hint field-description">
      <template v-if="build.hint?.description"
        ><b>{{ build.hint.label }}.</b> {{ build.hint.description }}</template
      >
    </p>
    <BaseButton
      v-if="build.pageId === REVIEW"
      variant="primary"
      :icon="Printer"
      @click="navigation.show('print')"
    >
      Print the sheet
    </BaseButton>
    <BaseButton v-else-if="next" variant="primary" :title="next.title" @click="build.goTo(next.id)">
      Next <ArrowRight aria-hidden="true" />
    </BaseButton>
  </footer>
</template>

<style scoped>
.page-footer {
  flex: none;
  gap: var(--space-4);
  height: calc(var(--control-height) + 2 * var(--space-2) + 0.25rem);
  padding-inline: var(--space-4);
  border-top: 1px solid var(--line);
}

.hint {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@media (height < 30rem) {
  .hint {
    font-size: var(--text-xs);
    line-height: 1.2;
  }
}
</style>
