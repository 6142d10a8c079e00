<script setup lang="ts">
import { Layers } from '@lucide/vue'
import { computed } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import BasePopover from '../design/BasePopover.vue'
import { counted } from '../design/counted'
import { useNavigationStore } from '../shell/navigation-store'
import ChangeLine from './ChangeLine.vue'
import { useChangesStore } from './changes-store'

const books = useBookStore()
const changes = useChangesStore()
const navigation = useNavigationStore()
const bases = computed(() => books.book?.layers?.bases.map(({ title }) => title).join(' and '))
</script>

<template>
  <BasePopover>
    <template #trigger>
      <BaseButton :icon="Layers" small
        >{{ counted(changes.all.length, 'change') }} to {{ bases }}</BaseButton
      >
    </template>
    <template #default="{ close }">
      <p v-if="changes.all.length === 0">Everything is still as in the original.</p>
      <button
        v-for="(change, index) in changes.all"
        :key="index"
        type="button"
        class="change list-button"
        @click="(close(), navigation.showPassage({ sectionId: change.sectionId }))"
      >
        <ChangeLine :change />
      </button>
    </template>
  </BasePopover>
</template>

<style scoped>
.change {
  display: block;
  width: 100%;
  outline-offset: 2px;
}
</style>
