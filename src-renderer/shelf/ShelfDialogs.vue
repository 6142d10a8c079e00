<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useShelfStore } from './shelf-store'

const NewBookDialog = defineAsyncComponent(() => import('./NewBookDialog.vue'))
const ShareDialog = defineAsyncComponent(() => import('./ShareDialog.vue'))

const shelf = useShelfStore()
</script>

<template>
  <NewBookDialog v-if="shelf.startingBook" @close="shelf.startingBook = false" />
  <ShareDialog v-if="shelf.sharing" :location="shelf.sharing" @close="shelf.sharing = undefined" />
</template>
