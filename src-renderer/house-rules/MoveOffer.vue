<script setup lang="ts">
import { Layers } from '@lucide/vue'
import { useBookStore } from '../book/book-store'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'

const books = useBookStore()
const characters = useCharacterStore()
</script>

<template>
  <div v-if="characters.homeBook" class="move-offer" role="note">
    <Layers aria-hidden="true" />
    <p>
      This character was made for <b>{{ characters.homeBook.title }}</b>, and is shown under
      <b>{{ books.book?.info.title }}</b>.
    </p>
    <BaseButton v-if="characters.path" small @click="characters.open(characters.path, true)">
      Open in the original
    </BaseButton>
    <BaseButton small variant="primary" @click="characters.edit({ type: 'moveToBook' })">
      Move to these rules
    </BaseButton>
  </div>
</template>

<style scoped>
.move-offer {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--info) 10%, transparent);
}

.lucide {
  color: var(--info);
}

p {
  flex: 1;
}

b {
  font-weight: 600;
}
</style>
