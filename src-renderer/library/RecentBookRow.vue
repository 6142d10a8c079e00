<script setup lang="ts">
import type { BookEntry } from '@core/host/contract'
import { useCommands } from '../shell/commands'
import { themeOf } from '@core/publish/theme/theme'
import ShelfRow from './ShelfRow.vue'

defineProps<{ book: BookEntry }>()

const commands = useCommands()
</script>

<template>
  <ShelfRow
    :name="[book.title, book.version].join(' ').trim()"
    :path="book.location"
    @open="commands.readBook(book.location)"
  >
    <template #mark>
      <span class="spine accented" :style="{ '--book-accent': themeOf(book).accent }" />
    </template>
    <span class="location truncated"
      ><bdi>{{ book.location }}</bdi></span
    >
  </ShelfRow>
</template>

<style scoped>
.spine {
  width: 1.6rem;
  height: 2.2rem;
  border-radius: 2px 4px 4px 2px;
  background:
    linear-gradient(rgb(255 255 255 / 0.55) 0 0) 65% 30% / 45% 2px no-repeat,
    linear-gradient(90deg, rgb(0 0 0 / 0.25) 4px, transparent 0),
    var(--accent-deep);
}

/* The end of a path says more than its start. */
.location {
  direction: rtl;
  text-align: left;
}
</style>
