<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'

const { text } = defineProps<{ text: string; fenceOffset: number }>()

const lines = computed(() =>
  text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => ({ code: line.trimStart(), indent: line.search(/\S|$/) })),
)
</script>

<template>
  <details class="rules" :data-line="fenceOffset">
    <summary>
      <ChevronRight aria-hidden="true" />
      <span class="when-folded">Show the rule</span>
      <span class="when-unfolded">Hide the rule</span>
    </summary>
    <div class="listing">
      <code
        v-for="({ code, indent }, index) in lines"
        :key="index"
        :class="{ comment: code.startsWith('//') }"
        :data-line="fenceOffset + 1 + index"
        :style="{ '--indent': indent }"
        v-text="' '.repeat(indent) + code"
      />
    </div>
  </details>
</template>
