<script setup lang="ts">
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import WarningBar from '../design/WarningBar.vue'

const characters = useCharacterStore()
</script>

<template>
  <WarningBar v-if="characters.saveStatus?.phase === 'failed'" tone="danger">
    <strong>Your work is still here, but it is not saved.</strong> {{ characters.saveStatus.fault }}
    <template #actions>
      <BaseButton small @click="characters.save">Try again</BaseButton>
      <BaseButton small variant="primary" @click="characters.saveAs">Save as…</BaseButton>
    </template>
  </WarningBar>
</template>
