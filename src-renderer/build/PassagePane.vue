<script setup lang="ts">
import { borrowedStretches } from '@core/book/borrowed'
import { ArrowLeft, BookOpen } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import { useNavigationStore } from '../shell/navigation-store'
import { linkedPassage } from '../read/linked-passage'
import PassageView from '../read/PassageView.vue'
import { ADVANCEMENT, RULINGS, useBuildStore } from './build-store'
import { usePlatform } from '../shell/platform'

const { book } = usePlatform()
const build = useBuildStore()
const navigation = useNavigationStore()

const sections = computed(() => book.rules?.book.sections ?? [])
/** Review has no heading of its own, so it shows the one that the steps stand under. */
const ownSectionId = computed(() => {
  if (build.step) return build.step.id
  if (build.pageId === RULINGS) return build.rulings[0]?.passage.sectionId
  const ledger = book.rules?.members.find(
    (each) => each.kind === 'budget' && each.mode === 'ledger',
  )
  if (build.pageId === ADVANCEMENT && ledger) return ledger.at.sectionId
  const first = sections.value.find(({ id }) => id === build.steps[0]?.id)
  return first?.parentId ?? first?.id
})
const sectionId = computed(() => build.visitedPassage?.sectionId ?? ownSectionId.value)
/** A borrowed rule is explained by the writer's own words, which stand above it. */
const line = computed(() => {
  const wanted = build.visitedPassage?.line
  const section = sections.value.find(({ id }) => id === sectionId.value)
  const [borrowed] = section ? borrowedStretches(section) : []
  return wanted !== undefined && borrowed && wanted >= borrowed.from ? undefined : wanted
})
const withChildren = computed(
  () =>
    sectionId.value === build.step?.id &&
    !sections.value.some(
      ({ id, parentId }) =>
        parentId === sectionId.value && build.steps.some((step) => step.id === id),
    ),
)

/** A link to another section opens here, so that she keeps her place in the step. */
function followInPlace(click: MouseEvent): void {
  const passage = linkedPassage(click.target as Element)
  if (!passage) return
  click.preventDefault()
  click.stopPropagation()
  build.showPassage(passage)
}
</script>

<template>
  <aside v-if="sectionId !== undefined" class="passage-pane flex-column" aria-label="The rules">
    <header class="spread-row">
      <span v-if="sectionId === ownSectionId" class="eyebrow">From the book</span>
      <BaseButton
        v-else
        small
        variant="quiet"
        :icon="ArrowLeft"
        @click="build.visitedPassage = undefined"
      >
        This step’s rules
      </BaseButton>
      <BaseButton
        small
        variant="quiet"
        :icon="BookOpen"
        @click="navigation.showPassage({ sectionId, line: build.visitedPassage?.line })"
      >
        Open in Read
      </BaseButton>
    </header>
    <div :key="sectionId" class="text" tabindex="0" @click.capture="followInPlace">
      <PassageView :section-id :line :with-children abridged />
    </div>
  </aside>
</template>

<style scoped>
.passage-pane {
  flex: none;
  width: clamp(17rem, 26vw, 32rem);
  border-left: 1px solid var(--line);
  background: var(--surface-panel);
}

header {
  padding: var(--space-2);
}

.eyebrow {
  padding-left: clamp(0.5rem, 1vw, 1rem);
}

.text {
  padding: var(--space-2) clamp(1rem, 1.5vw, 1.5rem) var(--space-5);
  overflow: auto;
  outline-offset: -2px;
}

/* With no room beside the step, it lies over it until it is closed. */
@media (width < 44rem) {
  .passage-pane {
    position: absolute;
    z-index: 2;
    inset: 0 0 0 auto;
    width: 73vw;
    box-shadow: var(--shadow-lg);
  }
}
</style>
