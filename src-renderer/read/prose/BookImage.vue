<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { ref } from 'vue'

defineProps<{ src: string | undefined; alt: string }>()

const failedSource = ref<string>()
</script>

<template>
  <img v-if="src !== failedSource && src" :src :alt @error="failedSource = src" />
  <span v-else class="missing-image" title="Only images in the book's own folder are shown">
    <ImageOff aria-hidden="true" />
    {{ alt || 'Image not in the book' }}
  </span>
</template>
