<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'

const { tag = 'div', guessedHeight } = defineProps<{
  tag?: string
  /** In pixels, until it has been shown once. */
  guessedHeight: number
  /** Keeps it rendered wherever it is. */
  eager?: boolean
}>()

const root = useTemplateRef<HTMLElement>('root')
const near = ref(false)
const height = ref<number>()

const observer = new IntersectionObserver(
  (entries) => {
    const isNear = entries.at(-1)?.isIntersecting ?? false
    if (!isNear && near.value) height.value = root.value?.offsetHeight
    near.value = isNear || (root.value?.contains(document.activeElement) ?? false)
  },
  { scrollMargin: '600px' },
)
onMounted(() => root.value && observer.observe(root.value))
onBeforeUnmount(() => observer.disconnect())
</script>

<!-- A stretch of a long list, which is rendered only while it is near the view. -->
<template>
  <component :is="tag" ref="root">
    <slot v-if="near || eager" />
    <component
      :is="{ tbody: 'tr', ul: 'li' }[tag] ?? 'div'"
      v-else
      aria-hidden="true"
      :style="{ height: `${height ?? guessedHeight}px`, columnSpan: 'all', overflowAnchor: 'none' }"
    />
  </component>
</template>
