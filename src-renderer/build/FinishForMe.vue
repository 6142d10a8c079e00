<script setup lang="ts">
import { generateCharacter } from '@core/character/generate/generate'
import { WandSparkles } from '@lucide/vue'
import { watch } from 'vue'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import { useNoticeStore, type Notice } from '../shell/notice-store'
import { REVIEW, useBuildStore } from './build-store'

const characters = useCharacterStore()
const build = useBuildStore()
const notices = useNoticeStore()

function finish(): void {
  const [seed = 0] = crypto.getRandomValues(new Int32Array(1))
  characters.replace((rules, character) => generateCharacter(rules, seed, character).character)
  const message =
    build.status === 'legal'
      ? 'Your choices are kept, and the rest is random. Names and stories are yours to write.'
      : 'No legal way to finish was found. This is the nearest.'
  const notice: Notice = { message, tone: 'info', action: { label: 'Undo', run: characters.undo } }
  notices.add(notice)
  // After any other change, its Undo would take back that one instead.
  watch(
    () => characters.character,
    () => notices.dismiss(notice),
    { once: true },
  )
  build.goTo(REVIEW)
}
</script>

<template>
  <BaseButton
    v-if="
      build.problems.some(
        ({ severity, waiver }) => severity === 'incomplete' && waiver === undefined,
      )
    "
    small
    :icon="WandSparkles"
    title="Finish for me: keeps what you have chosen, and chooses the rest at random"
    aria-label="Finish for me"
    @click="finish"
    ><span>Finish for me</span></BaseButton
  >
</template>

<style scoped>
@media (width < 40rem) {
  span {
    display: none;
  }
}
</style>
