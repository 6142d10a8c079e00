<script setup lang="ts">
import type { BorrowingConflict } from '@core/writing/import/model'
import { ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import TextDiff from '../write/editor/TextDiff.vue'

defineProps<{ conflict: BorrowingConflict }>()
const isReplaced = defineModel<boolean>({ required: true })
const comparing = ref(false)
</script>

<template>
  <div class="edited-callout">
    <b class="truncated">{{ conflict.title }}</b>
    <BaseButton small variant="quiet" :aria-expanded="comparing" @click="comparing = !comparing">
      Compare
    </BaseButton>
    <SegmentedChoice
      v-model="isReplaced"
      :label="conflict.title"
      :options="[
        { value: false, label: 'Keep mine' },
        { value: true, label: conflict.theirs ? 'Take theirs' : 'Remove it' },
      ]"
    />
    <TextDiff
      v-if="comparing"
      class="differences"
      :before="conflict.yours"
      :after="conflict.theirs"
      before-label="Only in yours"
      after-label="Only in theirs"
    />
  </div>
</template>

<style scoped>
.edited-callout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  gap: var(--space-2);
  align-items: center;
}

.differences {
  grid-column: 1 / -1;
  height: 14rem;
}
</style>
