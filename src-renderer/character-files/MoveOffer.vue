<script setup lang="ts">
import { Layers } from '@lucide/vue'
import { useBookStore } from '../book/book-store'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import WarningBar from '../design/WarningBar.vue'
import { useCharacterFiles } from './character-files-store'

const books = useBookStore()
const characters = useCharacterStore()
const files = useCharacterFiles()
</script>

<template>
  <WarningBar v-if="files.homeBook" tone="info" :icon="Layers">
    This character was made for <b>{{ files.homeBook.title }}</b>, and is shown under
    <b>{{ books.book?.info.title }}</b>.
    <template #actions>
      <BaseButton v-if="characters.file.path" small @click="files.open(characters.file.path, true)">
        Open in the original
      </BaseButton>
      <BaseButton small variant="primary" @click="characters.edit({ type: 'moveToBook' })">
        Move to these rules
      </BaseButton>
    </template></WarningBar
  >
</template>
