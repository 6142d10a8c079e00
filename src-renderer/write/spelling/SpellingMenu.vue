<script setup lang="ts">
import { BookPlus } from '@lucide/vue'
import { computed } from 'vue'
import BaseMenu from '../../design/BaseMenu.vue'
import type { MenuItem } from '../../design/menu-item'
import { useWriteStore } from '../write-store'
import { useSpellingStore } from './spelling-store'

const spelling = useSpellingStore()
const write = useWriteStore()

const anchor = computed(() => {
  const { left = 0, bottom = 0 } = write.view?.coordsAtPos(spelling.offer?.from ?? 0) ?? {}
  return { left: `${left}px`, top: `${bottom}px` }
})

const items = computed((): MenuItem[] => {
  if (!spelling.offer) return []
  const { from, to, word, suggestions } = spelling.offer
  const correct = (insert: string): void => {
    if (write.state?.sliceDoc(from, to) === word)
      write.view?.dispatch({ changes: { from, to, insert } })
  }
  return [
    ...suggestions.map((label) => ({ label, run: () => correct(label) })),
    {
      label: `Add “${word}” to my words`,
      icon: BookPlus,
      run: () => spelling.personalWords.push(word),
    },
  ]
})
</script>

<template>
  <BaseMenu
    v-if="spelling.offer"
    open
    align="start"
    :items
    :focus-after="write.view"
    @update:open="spelling.offer = undefined"
  >
    <span class="anchor" :style="anchor" aria-label="Corrections" />
  </BaseMenu>
</template>

<style scoped>
.anchor {
  position: fixed;
}
</style>
