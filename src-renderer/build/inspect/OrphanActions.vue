<script setup lang="ts">
import type { Problem } from '@core/character/sheet'
import { useCharacterStore } from '../../character/character-store'
import BaseButton from '../../design/BaseButton.vue'
import BaseMenu from '../../design/BaseMenu.vue'

const { orphan } = defineProps<{ orphan: NonNullable<Problem['orphan']>; subject: string }>()

const characters = useCharacterStore()

function rematch(to?: string): void {
  characters.edit({ type: 'rematch', path: orphan.path, to })
}
</script>

<template>
  <BaseMenu
    v-if="orphan.candidates.length > 0"
    :items="orphan.candidates.map(({ label, path }) => ({ label, run: () => rematch(path) }))"
  >
    <BaseButton small :aria-label="`Move ${subject} to…`">Move to…</BaseButton>
  </BaseMenu>
  <BaseButton small :aria-label="`Discard ${subject}`" @click="rematch()">Discard</BaseButton>
</template>
