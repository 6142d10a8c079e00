<script setup lang="ts">
import { useSubject } from './subject'
import type { LeafField } from './sheet-fields'

defineProps<{ field: LeafField }>()

const subject = useSubject()
</script>

<template>
  <button type="button" class="text-link" @click="subject.reveal(field.waitingAt)">
    <slot>Needs {{ field.waitingFor }}</slot>
  </button>
</template>
