<script setup lang="ts">
import { Plus, UserRoundPlus } from '@lucide/vue'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { usePlatform } from '../shell/platform'

defineEmits<{ create: [] }>()
const { book } = usePlatform()
</script>

<template>
  <EmptyState :icon="UserRoundPlus" title="Who will you play?">
    Make a character for {{ book.rules?.book.info.title }}, a step at a time, with the rules beside
    you. Your work is saved as you go.
    <template #actions>
      <BaseButton variant="primary" :icon="Plus" @click="$emit('create')">New character</BaseButton>
      <slot />
    </template>
  </EmptyState>
</template>
