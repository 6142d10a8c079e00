<script setup lang="ts">
import BaseButton from '../design/BaseButton.vue'
import WarningBar from '../design/WarningBar.vue'
import { useBookStore } from './book-store'

const books = useBookStore()
</script>

<template>
  <WarningBar v-if="books.reloadFault">
    <strong>Showing the book as it last loaded.</strong> {{ books.reloadFault }}
    <template #actions><BaseButton small @click="books.reload()">Try again</BaseButton></template>
  </WarningBar>
</template>
