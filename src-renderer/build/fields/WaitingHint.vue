<script setup lang="ts">
import { useBuildStore } from '../build-store'
import type { Leaf } from '../sheet-fields'

defineProps<{ field: Leaf }>()

const build = useBuildStore()
</script>

<template>
  <button type="button" class="text-link" @click="build.reveal(field.waitingAt)">
    <slot>Needs {{ field.waitingFor }}</slot>
  </button>
</template>
