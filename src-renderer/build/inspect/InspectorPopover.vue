<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { computed, watchEffect } from 'vue'
import { useSubject } from '../subject'
import { useBuildStore, type Inspected } from '../build-store'
import { leavesByPath } from '../sheet-fields'
import FieldDetails from './FieldDetails.vue'
import ProblemDetails from './ProblemDetails.vue'

const { inspected } = defineProps<{ inspected: Inspected }>()

const subject = useSubject()
const build = useBuildStore()
const field = computed(() =>
  inspected.kind === 'field' && subject.sheet
    ? leavesByPath(subject.sheet).get(inspected.path)
    : undefined,
)
const problem = computed(() =>
  inspected.kind === 'problem'
    ? subject.sheet?.problems.find(({ key }) => key === inspected.key)
    : undefined,
)

function close(): void {
  build.inspected = undefined
}

function closeToAnchor(): void {
  inspected.anchor.focus()
  close()
}

/** The button that opened it closes it by its own click. */
function spareAnchor(event: Event): void {
  if (inspected.anchor.contains(event.target as Node)) event.preventDefault()
}

watchEffect(() => !field.value && !problem.value && close())
</script>

<template>
  <PopoverRoot open @update:open="close">
    <PopoverPortal>
      <PopoverContent
        class="base-popover floating inspector stack"
        aria-label="The working"
        align="end"
        sticky="always"
        :reference="inspected.anchor"
        :side-offset="6"
        :collision-padding="12"
        @interact-outside="spareAnchor"
        @escape-key-down="closeToAnchor"
      >
        <FieldDetails v-if="field" :key="field.path" :field @done="closeToAnchor" />
        <ProblemDetails v-else-if="problem" :key="problem.key" :problem @done="closeToAnchor" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.base-popover.inspector {
  width: 26rem;

  > :is(section, footer) {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
}
</style>
