<script setup lang="ts">
import { Dices, PenLine, UserRoundPen } from '@lucide/vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import { host } from '../shell/host'
import { useSearchStore } from '../read/search/search-store'

/** Only the first step of each, on one line. */
defineProps<{ brief?: boolean }>()

const books = useBookStore()
const commands = useCommands()

/** In the open book if it can, and else in the first bundled book that can. */
async function makeCharacter(): Promise<void> {
  if (books.rules?.buildsCharacters) return commands.newCharacter()
  const { bundledBooks } = await host.library()
  await commands.newCharacter(bundledBooks.find((book) => book.buildsCharacters)?.location)
}

const paths = [
  {
    who: 'Players',
    icon: UserRoundPen,
    what: 'Make a character step by step, and print the sheet.',
    steps: {
      'Make a character': makeCharacter,
      'Open a shared book…': () => commands.run('open-shared-book'),
    },
  },
  {
    who: 'GMs',
    icon: Dices,
    what: 'Find any rule in seconds, and run the table.',
    steps: {
      'Look up a rule': () => useSearchStore().start(books.book ? 'book' : 'all'),
      'Run a game': () => commands.run('show-play'),
    },
  },
  {
    who: 'Writers',
    icon: PenLine,
    what: 'One text gives the book, its builder and its site.',
    steps: {
      'New book…': () => commands.run('new-book'),
      'Import…': () => commands.run('import'),
    },
  },
]
</script>

<template>
  <section class="where-to-start" :class="{ brief }" aria-label="Where to start">
    <div
      v-for="{ who, icon, what, steps } in paths"
      :key="who"
      class="flex-column"
      role="group"
      :aria-label="who"
    >
      <p class="who flex-row"><component :is="icon" aria-hidden="true" />{{ who }}</p>
      <p v-if="!brief" class="what">{{ what }}</p>
      <div class="wrapping-row">
        <BaseButton
          v-for="[label, run] in Object.entries(steps).slice(0, brief ? 1 : undefined)"
          :key="label"
          small
          @click="run()"
        >
          {{ label }}
        </BaseButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.where-to-start {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
  gap: var(--space-4);
}

[role='group'] {
  gap: var(--space-1);
  padding: var(--space-3) var(--space-4) var(--space-4);
  border-radius: var(--radius-lg);
  background: var(--surface-panel);
}

.who {
  color: var(--accent);
  font: 650 var(--text-lg) / 1.5 var(--font-text);
}

.what {
  flex: 1;
  margin-bottom: var(--space-2);
  color: var(--ink-soft);
}

.brief {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1) var(--space-6);
}

.brief [role='group'] {
  flex-direction: row;
  align-items: center;
  gap: var(--space-3);
  padding: 0;
  background: none;
}

.brief .who {
  font-size: var(--text-md);
}
</style>
