<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import ChangeList from '../house-rules/ChangeList.vue'
import { useNavigationStore } from '../shell/navigation-store'

const books = useBookStore()
const commands = useCommands()
const navigation = useNavigationStore()
const info = computed(() => books.readable?.book.info)
</script>

<template>
  <header v-if="info" class="title-page" :dir="info.direction">
    <p v-if="info.version" class="eyebrow">Version {{ info.version }}</p>
    <h1>{{ info.title }}</h1>
    <ChangeList v-if="books.book?.layers" />
    <p v-if="info.description" class="description">{{ info.description }}</p>
    <p v-if="info.credits" class="credits">{{ info.credits }}</p>
    <BaseButton
      v-if="books.rules?.buildsCharacters && !navigation.visit"
      class="start"
      variant="primary"
      :icon="Plus"
      @click="commands.newCharacter()"
    >
      Start a character
    </BaseButton>
  </header>
</template>

<style scoped>
.title-page {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  margin: 0;
  padding: min(var(--space-7), 7vh) 0 var(--space-6);
  border-bottom: 3px double var(--accent-line);
  text-align: center;
}

.title-page > * {
  margin: 0;
  text-wrap: balance;
}

.title-page h1 {
  padding: 0;
  border: 0;
  font-size: min(3.1rem, 6.5vw);
  line-height: 1.08;
}

.description {
  color: var(--ink-soft);
  font-size: 1.2rem;
  font-style: italic;
  line-height: 1.4;
}

.credits {
  color: var(--ink-faint);
  font: var(--text-sm) / 1.45 var(--font-ui);
}

.title-page .start {
  --control-height: 2.375rem;
  margin-top: var(--space-2);
  padding: 0 var(--space-5) 0 var(--space-4);
}
</style>
