<script setup lang="ts">
import { computed, ref } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import WarningBar from '../../design/WarningBar.vue'
import TextDiff from '../editor/TextDiff.vue'
import { useDeskStore } from './desk-store'
import type { TextBuffer } from './text-buffer'

const { buffer } = defineProps<{ buffer: TextBuffer }>()

const desks = useDeskStore()
const comparing = ref(false)
const trouble = computed(() => buffer.trouble.value)

async function keepMine(theirs: string): Promise<void> {
  comparing.value = false
  buffer.overrule(theirs)
  await desks.save()
}

async function useTheirs(theirs: string): Promise<void> {
  comparing.value = false
  // This save fails like the last, but puts her latest words into the history.
  await desks.save()
  buffer.follow(theirs)
  await desks.save()
}
</script>

<template>
  <WarningBar v-if="trouble && 'fault' in trouble">
    <strong>{{ buffer.path }} is not saved.</strong> {{ trouble.fault }} Your text is kept here
    meanwhile.
    <template #actions>
      <BaseButton small @click="desks.save">Try again</BaseButton>
      <BaseButton small @click="desks.continueInCopy">Save the book as a copy</BaseButton>
    </template>
  </WarningBar>
  <WarningBar v-else-if="trouble">
    <strong>Another program changed {{ buffer.path }} while you were editing it.</strong>
    Both versions are in the history, whichever you choose.
    <template #actions>
      <BaseButton small @click="comparing = true">Compare</BaseButton>
      <BaseButton small @click="useTheirs(trouble.theirs)">Use theirs</BaseButton>
      <BaseButton small @click="keepMine(trouble.theirs)">Keep mine</BaseButton>
      <BaseDialog
        v-model:open="comparing"
        wide
        :title="`Two versions of ${buffer.path}`"
        description="The one that you do not choose stays in the history."
      >
        <TextDiff
          class="comparison"
          :before="trouble.theirs"
          :after="buffer.text"
          before-label="Only in theirs"
          after-label="Only in mine"
        />
        <template #actions>
          <BaseButton @click="useTheirs(trouble.theirs)">Use theirs</BaseButton>
          <BaseButton variant="primary" @click="keepMine(trouble.theirs)">Keep mine</BaseButton>
        </template>
      </BaseDialog>
    </template>
  </WarningBar>
</template>

<style scoped>
.comparison {
  height: 52vh;
}
</style>
