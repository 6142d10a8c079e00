<script setup lang="ts">
import { keptBackNote } from '@core/players-edition/kept-back'
import { useBookStore } from '../book/book-store'
import BaseSwitch from '../design/BaseSwitch.vue'
import { useBookOptions } from './book-options'

const books = useBookStore()
const options = useBookOptions()
</script>

<template>
  <template v-if="books.secrets.keptBack > 0 || books.secrets.stops.length > 0">
    <BaseSwitch v-model="options.withGm" label="GM notes" />
    <span v-if="!options.withGm" class="soft-note">{{ keptBackNote(books.secrets.keptBack) }}</span>
  </template>
</template>
