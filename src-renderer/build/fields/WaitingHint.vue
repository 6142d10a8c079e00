<script setup lang="ts">
import { useCharacterStore } from '../../character/character-store'
import { useBuildStore } from '../build-store'
import { awaitedBy, type Leaf } from '../sheet-fields'

const { field } = defineProps<{ field: Leaf }>()

const characters = useCharacterStore()
const build = useBuildStore()

function goToQuestion(): void {
  if (characters.sheet) void build.reveal(awaitedBy(characters.sheet, field)?.path)
}
</script>

<template>
  <button type="button" class="text-link" @click="goToQuestion">
    <slot>Needs {{ field.waitingFor }}</slot>
  </button>
</template>
