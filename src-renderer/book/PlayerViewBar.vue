<script setup lang="ts">
import { keptBackNote } from '@core/players-edition/kept-back'
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import WarningBar from '../design/WarningBar.vue'
import { useNavigationStore } from '../shell/navigation-store'
import { useBookStore } from './book-store'

const books = useBookStore()
const navigation = useNavigationStore()
const stop = computed(() => books.secrets.stops[0])
</script>

<template>
  <WarningBar v-if="books.asPlayer" :tone="stop ? 'danger' : 'info'" :icon="stop ? undefined : Eye">
    <template v-if="stop">
      Nothing can go to players yet. {{ stop.file }}, line {{ stop.line }}: {{ stop.message }}
    </template>
    <template v-else>
      You are seeing the book as a player would.
      {{ keptBackNote(books.secrets.keptBack) || 'Nothing is kept back.' }}
    </template>
    <template #actions>
      <BaseButton v-if="stop" small @click="navigation.showSource(stop)">Edit this</BaseButton>
      <BaseButton small @click="books.viewAsPlayer(false)">Show the whole book</BaseButton>
    </template>
  </WarningBar>
</template>
