<script setup lang="ts">
import { BookOpen, Dices, LibraryBig, PenLine, Printer, UserRoundPen } from '@lucide/vue'
import type { Component } from 'vue'
import { useBookStore } from '../book/book-store'
import BookProblems from '../book/BookProblems.vue'
import DiceBoxButton from '../read/dice/DiceBoxButton.vue'
import { keyLabel } from '../shell/key-label'
import { useNavigationStore, type Workspace } from '../shell/navigation-store'
import ShareButton from '../shelf/ShareButton.vue'

const tabs: { workspace: Workspace; label: string; icon: Component }[] = [
  { workspace: 'library', label: 'Library', icon: LibraryBig },
  { workspace: 'read', label: 'Read', icon: BookOpen },
  { workspace: 'build', label: 'Build', icon: UserRoundPen },
  { workspace: 'print', label: 'Print', icon: Printer },
  { workspace: 'write', label: 'Write', icon: PenLine },
  { workspace: 'play', label: 'Play', icon: Dices },
]

const books = useBookStore()
const navigation = useNavigationStore()
</script>

<template>
  <header class="top-bar">
    <p class="title truncated" :title="books.location">
      {{ books.readable?.book.info.title ?? 'Rulewright' }}
    </p>
    <nav aria-label="Workspaces">
      <button
        v-for="({ workspace, label, icon }, index) in tabs"
        :key="workspace"
        type="button"
        :aria-current="navigation.workspace === workspace ? 'page' : undefined"
        :title="`${label} (${keyLabel(`Mod-${index + 1}`)})`"
        @click="navigation.show(workspace)"
      >
        <component :is="icon" aria-hidden="true" />
        {{ label }}
      </button>
    </nav>
    <div class="status">
      <BookProblems v-if="books.book" /><DiceBoxButton /><ShareButton v-if="books.book" />
    </div>
    <div v-if="books.opening" class="progress" role="progressbar" aria-label="Opening the book" />
  </header>
</template>

<style scoped>
.top-bar {
  position: relative;
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: var(--space-4);
  height: 2.875rem;
  padding: 0 var(--space-3) 0 var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--surface-panel);
}

.title {
  color: var(--accent);
  font: 650 var(--text-lg) / 1.5 var(--font-text);
}

nav {
  display: flex;
  align-self: stretch;
}

nav button {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  margin-bottom: -1px;
  padding: 2px var(--space-4) 0;
  border-bottom: 2px solid transparent;
  outline-offset: -5px;
  color: var(--ink-soft);
  font-weight: 560;
}

nav button:hover {
  border-color: var(--line-strong);
  color: var(--ink);
}

nav button[aria-current] {
  border-color: var(--accent);
  color: var(--accent);
}

.status {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  justify-self: end;
}

@media (width < 58rem) {
  .top-bar {
    gap: var(--space-2);
    height: 2.375rem;
    padding-inline: var(--space-2);
  }

  nav button {
    padding-inline: var(--space-2);
  }
}

@media (width < 42rem) {
  .title {
    visibility: hidden;
  }

  nav .lucide {
    display: none;
  }
}

.progress {
  position: absolute;
  inset: auto 0 -1px;
  height: 2px;
  background: var(--accent);
  scale: 0 1;
  transform-origin: left;
  animation: advance 6s 0.15s cubic-bezier(0.1, 0.8, 0.2, 1) forwards;
}

@keyframes advance {
  to {
    scale: 0.95 1;
  }
}
</style>
