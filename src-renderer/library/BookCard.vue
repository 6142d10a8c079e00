<script setup lang="ts">
import type { BundledBook } from '@core/host/contract'
import { BookOpen, Plus } from '@lucide/vue'
import { useCommands } from '../shell/commands'
import { themeOf } from '@core/publish/theme/theme'
import BaseButton from '../design/BaseButton.vue'
import BookCover from './BookCover.vue'
import CharacterInitial from './CharacterInitial.vue'

defineProps<{ book: BundledBook }>()

const commands = useCommands()
</script>

<template>
  <article
    class="book-card raised-card accented"
    :style="{ '--book-accent': themeOf(book).accent }"
    :aria-label="book.title"
  >
    <!-- The Read button is the same action for keyboards and screen readers. -->
    <BookCover
      class="cover"
      :title="book.title"
      aria-hidden="true"
      @click="commands.readBook(book.location)"
    />
    <div class="about flex-column">
      <h2>
        {{ book.title }}
        <span v-if="book.version" class="eyebrow">Version {{ book.version }}</span>
      </h2>
      <p v-if="book.description" class="description">{{ book.description }}</p>
      <p v-if="book.credits" class="credits">{{ book.credits }}</p>
      <div class="actions wrapping-row">
        <BaseButton
          v-if="book.buildsCharacters"
          variant="primary"
          :icon="Plus"
          @click="commands.newCharacter(book.location)"
        >
          New character
        </BaseButton>
        <BaseButton :icon="BookOpen" @click="commands.readBook(book.location)">
          Read the book
        </BaseButton>
      </div>
      <div v-if="book.examples.length > 0" class="examples wrapping-row">
        <h3 class="eyebrow">Examples</h3>
        <button
          v-for="{ path, name } in book.examples"
          :key="path"
          type="button"
          class="flex-row"
          @click="commands.openCharacter(path, true)"
        >
          <CharacterInitial class="initial" :name />
          {{ name }}
        </button>
      </div>
    </div>
  </article>
</template>

<style scoped>
.book-card {
  display: flex;
  gap: var(--space-4);
  padding: var(--space-4);
  background: linear-gradient(110deg, var(--accent-soft), transparent 40%), var(--surface-raised);
  box-shadow: var(--shadow-sm);
}

.cover {
  flex: none;
  cursor: pointer;
  zoom: 0.66;
  transition: translate 0.15s;
}

.cover:hover {
  translate: 0 -2px;
}

.about {
  flex: 1;
  gap: var(--space-1);
  min-width: 0;
}

h2 {
  font-size: var(--text-xl);
}

h2 .eyebrow {
  margin-left: var(--space-2);
  white-space: nowrap;
}

.description {
  max-width: 42rem;
  font: var(--text-md) / 1.4 var(--font-text);
}

.credits {
  max-width: 42rem;
  color: var(--ink-faint);
  font-size: var(--text-xs);
}

.actions {
  margin-top: auto;
  padding: var(--space-2) 0;
}

.examples {
  font-size: var(--text-sm);
}

.examples h3 {
  margin-right: var(--space-1);
}

.examples button {
  padding: 3px var(--space-3) 3px 3px;
  border: 1px solid var(--line);
  border-radius: 2rem;
  font-weight: 560;
}

.examples button:hover {
  border-color: var(--accent);
  color: var(--accent);
}

.examples .initial {
  font-size: 0.65rem;
}
</style>
