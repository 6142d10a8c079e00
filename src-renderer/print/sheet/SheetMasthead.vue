<script setup lang="ts">
import { NAME_PATH } from '@core/publish/sheet/model'
import BookSeal from './BookSeal.vue'
import type { Printout } from '@core/publish/sheet/printout'

defineProps<{ printout: Printout }>()
</script>

<template>
  <header>
    <BookSeal class="seal" :book-id="printout.book.id" />
    <div class="titles">
      <p class="book">{{ [printout.book.title, printout.kind].filter(Boolean).join(' · ') }}</p>
      <h1 v-if="printout.name" :data-field="NAME_PATH" :class="{ long: printout.name.length > 36 }">
        {{ printout.name }}
      </h1>
      <p v-else class="unnamed">
        <span class="sheet-label">Name</span><span :data-field="NAME_PATH" />
      </p>
    </div>
    <p v-if="printout.stamp" class="stamp">
      <strong>{{ printout.stamp }}</strong>
      <span>See “Problems”</span>
    </p>
    <img v-if="printout.portrait" class="sheet-portrait" :src="printout.portrait" alt="Portrait" />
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
  font: small-caps 700 11.5pt / 1.2 var(--font-sheet);
  color: var(--accent);
}
h1 {
  font: 700 25pt / 1.1 var(--font-sheet);
}
.long {
  font-size: 16pt;
}
.unnamed {
  display: flex;
  align-items: end;
  gap: 2mm;
  border-bottom: 1px solid var(--line);
}
.unnamed :last-child {
  flex: 1;
  height: 7.5mm;
  margin-top: 2.5mm;
}
img {
  flex: none;
  width: 22mm;
  height: 26mm;
  border: 0.4mm solid var(--accent);
  border-radius: 1mm;
  object-fit: cover;
  object-position: top;
}
.stamp {
  display: grid;
  flex: none;
  padding: 1.2mm 3mm 1.5mm;
  border: 0.9mm double var(--ink);
  font: 7pt / 1.1 var(--font-label);
  text-align: center;
}
.stamp strong {
  font: small-caps 700 13pt / 1.1 var(--font-sheet);
}
</style>
