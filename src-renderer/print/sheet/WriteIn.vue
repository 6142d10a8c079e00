<script setup lang="ts">
const { label = '' } = defineProps<{ label?: string; text: string; path: string }>()
</script>

<template>
  <p class="write-in" :class="{ flowing: text.length > 400 }">
    <span v-if="label" class="sheet-label">{{ label }}</span>
    <span class="text" :data-field="path">{{ text }}</span>
  </p>
</template>

<style scoped>
.write-in {
  display: flex;
  align-items: baseline;
  gap: 1.8mm;
  break-inside: avoid;
}
.sheet-label {
  flex: none;
  max-width: 70%;
}
.text {
  flex: auto;
  min-width: 16mm;
  min-height: 4.4mm;
  margin-top: 1.4mm;
  border-bottom: 1px solid var(--line);
  font-size: 10.5pt;
  font-weight: 500;
  line-height: 4.4mm;
  white-space: pre-line;
}
/* Gives an empty line its baseline. */
.text::before {
  content: '';
  display: inline-block;
}
.flowing {
  display: block;
  break-inside: auto;
}
.flowing .text {
  margin-top: 0.4mm;
  padding-bottom: 0.6mm;
  font-weight: 400;
  line-height: 4.8mm;
  display: block;
}
</style>
