<script setup lang="ts">
import { countOpenLines } from '@core/party/hidden-lines'
import { addReply, dropLastReply, progressOf, type ActionInProgress } from '@core/actions/attempt'
import type { Rules } from '@core/rules/model'
import type { Reply, Seat } from '@core/actions/model'
import { numberStyleOf } from '@core/rules/tables/number-style'
import { ArrowLeft, BookOpen } from '@lucide/vue'
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import FaultNote from '../design/FaultNote.vue'
import IconButton from '../design/IconButton.vue'
import { useNavigationStore } from '../shell/navigation-store'
import LogLines from './log/LogLines.vue'
import '../build/build.css'
import './play.css'
import { useNames } from './use-names'
import AskStep from './AskStep.vue'
import EditStep from './EditStep.vue'
import HiddenStep from './HiddenStep.vue'
import RefusalStep from './RefusalStep.vue'
import RollStep from './RollStep.vue'

const { rules, seats, attempt } = defineProps<{
  rules: Rules
  /** Everyone who can take part. One character is enough. */
  seats: Seat[]
  attempt: ActionInProgress
}>()
const emit = defineEmits<{
  /** The attempt is `undefined` when the action is cancelled. */
  'update:attempt': [attempt: ActionInProgress | undefined]
  /** The characters as the action leaves them. Nothing changes unless the listener stores them. */
  finish: [seats: Seat[]]
}>()

const navigation = useNavigationStore()
const names = useNames(() => seats)
const step = useTemplateRef('step')

const revealed = ref(false)
/** The GM has asked to see the current step, though the roll before it is hidden. */
const isLooking = ref(false)
const progress = computed(() => progressOf(rules, seats, attempt))
const question = computed(() =>
  progress.value.state === 'asking' ? progress.value.question : undefined,
)
const passage = computed(() =>
  progress.value.state === 'failed' ? progress.value.passage : question.value?.passage,
)
const followsHidden = computed(() => {
  const { happenings } = progress.value
  return !revealed.value && countOpenLines(happenings) < happenings.length
})
const isHidden = computed(
  () => followsHidden.value && !isLooking.value && progress.value.state !== 'done',
)

function reply(given: Reply): void {
  // A new secret roll is hidden, even if the last one was revealed.
  if ('faces' in given && given.secret) revealed.value = false
  const next = addReply(rules, seats, attempt, given)
  const reached = progressOf(rules, seats, next)
  if (reached.state !== 'asking' || !reached.question.error) isLooking.value = false
  emit('update:attempt', next)
  if (reached.state === 'done') emit('finish', reached.seats)
}

function stepBack(): void {
  isLooking.value = false
  emit('update:attempt', dropLastReply(attempt))
}

// Focuses each new step. It waits a frame, so that a closing menu restores its focus first.
watchPostEffect(() => {
  const shown = step.value
  requestAnimationFrame(() => {
    shown?.scrollIntoView({ block: 'nearest' })
    const first = shown?.querySelector<HTMLElement>('[data-first]')
    if (!shown?.contains(document.activeElement)) first?.focus({ preventScroll: true })
    if (first instanceof HTMLInputElement) first.select()
  })
})
</script>

<template>
  <section class="action-panel" aria-label="Action">
    <header class="spread-row">
      <h2>{{ attempt.name }}</h2>
      <IconButton
        v-if="passage && !isHidden"
        small
        :icon="BookOpen"
        label="Read this rule"
        @click="navigation.showPassage({ sectionId: passage.sectionId })"
      />
    </header>
    <div class="stack steps">
      <LogLines
        v-if="progress.happenings.length > 0"
        v-model:revealed="revealed"
        :lines="progress.happenings"
        :names
      />
      <div
        :key="`${attempt.replies.length} ${isHidden}`"
        ref="step"
        class="tight-stack step raised-card"
      >
        <HiddenStep v-if="isHidden" :question @reply="reply" @look="isLooking = true" />
        <template v-else-if="question">
          <p class="whose eyebrow">
            {{ question.kind === 'refusal' ? 'Not allowed for' : 'For' }}
            {{ 'common' in question && question.common ? 'everyone' : names[question.whose] }}
          </p>
          <FaultNote v-if="question.error">{{ question.error }}</FaultNote>
          <RollStep v-if="question.kind === 'roll'" :question :follows-hidden @reply="reply" />
          <RefusalStep v-else-if="question.kind === 'refusal'" :question @reply="reply" />
          <EditStep
            v-else-if="question.kind === 'edit'"
            :question
            :seats="progress.seats"
            :rules
            :edits="attempt.edits"
            @update:edits="emit('update:attempt', { ...attempt, edits: $event })"
            @reply="reply"
          />
          <AskStep v-else :question :number-style="numberStyleOf(rules.book)" @reply="reply" />
        </template>
        <FaultNote v-else-if="progress.state === 'failed'">
          {{ progress.message }} Nothing has been changed.
        </FaultNote>
        <BaseButton v-else variant="primary" data-first @click="emit('finish', progress.seats)">
          Finish
        </BaseButton>
      </div>
    </div>
    <footer class="spread-row">
      <BaseButton :icon="ArrowLeft" :disabled="attempt.replies.length === 0" @click="stepBack">
        Back
      </BaseButton>
      <BaseButton variant="quiet" @click="emit('update:attempt', undefined)"> Cancel </BaseButton>
    </footer>
  </section>
</template>

<style scoped>
.action-panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}

header,
footer {
  padding: var(--space-2) var(--space-3);
}

h2 {
  font-size: var(--text-lg);
}

footer {
  border-top: 1px solid var(--line);
}

.steps {
  position: relative;
  padding: 0 var(--space-3) var(--space-3);
  overflow-y: auto;
  scroll-padding: var(--space-3);
}

.step {
  padding: var(--space-3);
  border: 1px solid var(--accent-line);
}

.step :deep(h3) {
  font-size: var(--text-lg);
}

.whose {
  color: var(--accent);
}
</style>
