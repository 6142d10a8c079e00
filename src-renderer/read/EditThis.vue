<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import { useBookLookup } from '../book/book-lookup'
import BaseButton from '../design/BaseButton.vue'
import { keyLabel } from '../shell/key-label'
import { useNavigationStore } from '../shell/navigation-store'
import { useReadingStore } from './reading-store'

const lookup = useBookLookup()
const navigation = useNavigationStore()
const reading = useReadingStore()

function edit(): void {
  const section = lookup.sections.get(reading.sectionId ?? '')
  if (section) navigation.showSource(section)
  else navigation.show('write')
}

onKeyStroke('e', ({ ctrlKey, metaKey, shiftKey }) => (ctrlKey || metaKey) && !shiftKey && edit())
</script>

<template>
  <BaseButton
    :icon="PenLine"
    :title="`Edit the passage that you are reading (${keyLabel('Mod-e')})`"
    @click="edit"
  >
    Edit this
  </BaseButton>
</template>
