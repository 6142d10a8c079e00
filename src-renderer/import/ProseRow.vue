<script setup lang="ts">
import type { Block } from '@core/writing/import/model'
import { computed, ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import BlockPreview from './BlockPreview.vue'

const { blocks } = defineProps<{ blocks: Block[] }>()

const MORE_AT_ONCE = 100

/** Text with nothing to decide starts folded, so that the proposals stand close together. */
const count = ref(blocks.length > 2 ? 1 : 2)
const shown = computed(() => blocks.slice(0, count.value))
</script>

<template>
  <li v-for="(block, index) in shown" :key="index" class="review-row">
    <pre class="original">{{ block.original }}</pre>
    <span />
    <BlockPreview :markdown="[block.unchanged, ...(block.notes ?? [])].join('\n\n')" />
  </li>
  <li v-if="count < blocks.length" class="more">
    <BaseButton small variant="quiet" @click="count += MORE_AT_ONCE">
      Show {{ blocks.length - count }} more, kept as written
    </BaseButton>
  </li>
</template>

<style scoped>
.more {
  padding-bottom: var(--space-2);
  text-align: center;
}
</style>
