<script setup lang="ts">
import BookSeal from './BookSeal.vue'
import type { Printout } from './printout'

defineProps<{ printout: Printout }>()
</script>

<template>
  <header>
    <BookSeal class="seal" :book-id="printout.book.id" />
    <div class="titles">
      <p class="book">{{ printout.book.title }}</p>
      <h1 v-if="printout.name" :class="{ long: printout.name.length > 36 }">{{ printout.name }}</h1>
      <p v-else class="unnamed sheet-label">Name</p>
    </div>
    <p v-if="printout.stamp" class="stamp">
      <strong>{{ printout.stamp }}</strong>
      <span>See “Problems”</span>
    </p>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 4.5mm;
  padding-bottom: 2.2mm;
  border-bottom: 1.1mm double var(--accent);
}
.seal {
  flex: none;
  width: 17mm;
  height: 17mm;
}
.titles {
  flex: 1;
  min-width: 0;
}
.book {
  font: 700 11.5pt / 1.2 var(--display);
  color: var(--accent);
}
h1 {
  font: 700 25pt / 1.1 var(--serif);
}
.long {
  font-size: 16pt;
}
.unnamed {
  padding-top: 6.5mm;
  border-bottom: 1px solid var(--line);
}
.stamp {
  display: grid;
  flex: none;
  padding: 1.2mm 3mm 1.5mm;
  border: 0.9mm double var(--ink);
  font: 7pt / 1.1 var(--sans);
  text-align: center;
}
strong {
  font: 700 13pt / 1.1 var(--display);
}
</style>
