<script setup lang="ts">
import { useBuildStore } from '../build-store'
import QuestionBlock from '../fields/QuestionBlock.vue'

const build = useBuildStore()
</script>

<template>
  <section aria-label="Rulings">
    <header>
      <h2>Rulings</h2>
      <p>
        Where the rules can be read in more than one way, the book gives a default. Change one only
        if your GM plays it differently.
      </p>
    </header>
    <QuestionBlock
      v-for="field in build.rulings"
      :key="field.path"
      class="raised-card"
      :field
      :label="field.label"
      @focusin="build.visitedPassage = { sectionId: field.passage.sectionId }"
    >
      <button
        type="button"
        class="text-link"
        :aria-label="`Read the ruling on ${field.label}`"
        @click="build.showPassage({ sectionId: field.passage.sectionId })"
      >
        Read the ruling
      </button>
    </QuestionBlock>
  </section>
</template>

<style scoped>
header p {
  margin-top: var(--space-1);
  color: var(--ink-soft);
}

.raised-card + .raised-card {
  margin-top: calc(-1 * var(--space-3));
}
</style>
