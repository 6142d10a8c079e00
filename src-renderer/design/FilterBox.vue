<script setup lang="ts">
defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <input v-model="text" class="filter-box" type="search" :aria-label="label" :placeholder="label" />
</template>

<style scoped>
.filter-box {
  width: min(15rem, 28vw);
  max-width: 100%;
}
</style>
