<script setup lang="ts">
import TextPreview from './TextPreview.vue'
</script>

<template>
  <TextPreview />
</template>
