<script setup lang="ts">
import RunningBlock from './RunningBlock.vue'

defineProps<{ title: string }>()
</script>

<template>
  <RunningBlock class="sheet-section">
    <template #head>
      <h2>
        <template v-for="side in ['left', 'right']" :key="side">
          <span class="flourish" :class="side" aria-hidden="true">
            <svg class="taper" viewBox="0 0 100 10" preserveAspectRatio="none">
              <path d="M0 4.75 100 4.1v1.8L0 5.25z" />
            </svg>
            <svg class="finial" viewBox="0 0 22 10">
              <path d="M0 5c4 0 6-1.5 8-4.5C10 3.5 12 5 16 5c-4 0-6 1.5-8 4.5C6 6.5 4 5 0 5z" />
              <path d="M0 4.1h6v1.8H0z" />
              <circle cx="19.5" cy="5" r="1.6" />
            </svg>
          </span>
          <span v-if="side === 'left'" class="title">{{ title }}</span>
        </template>
      </h2>
    </template>
    <slot />
  </RunningBlock>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: center;
  gap: 1.8mm;
  padding-bottom: 0.8mm;
  font: small-caps 700 12.5pt / 1.15 var(--font-sheet);
  text-align: center;
  color: var(--accent);
}
.flourish {
  display: flex;
  flex: 1 0 7mm;
  margin-top: 0.5mm;
  fill: currentColor;
}
.right {
  scale: -1 1;
}
.taper {
  flex: 1;
  width: 0;
  height: 10px;
}
.finial {
  width: 22px;
  height: 10px;
}
</style>
