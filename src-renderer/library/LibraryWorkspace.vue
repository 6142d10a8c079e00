<script setup lang="ts">
import type { Library } from '@core/host/contract'
import { GraduationCap, FileText, FolderOpen, Plus } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import BookCard from './BookCard.vue'
import CharacterRow from './CharacterRow.vue'
import LibraryShelf from './LibraryShelf.vue'
import PartyShelf from './PartyShelf.vue'
import RecentBookRow from './RecentBookRow.vue'
import WhereToStart from './WhereToStart.vue'

const books = useBookStore()
const commands = useCommands()
const notices = useNoticeStore()
const library = shallowRef<Library>()

/** The ones opened lately, then the rest of the user's folder. */
const characters = computed(() => {
  const { recentCharacters = [], ownCharacters = [] } = library.value ?? {}
  const byPath = new Map([...recentCharacters, ...ownCharacters].map((one) => [one.path, one]))
  return [...byPath.values()]
})

function bookTitleOf({ bookId }: { bookId?: string }): string | undefined {
  const { bundledBooks = [], recentBooks = [] } = library.value ?? {}
  return [...bundledBooks, ...recentBooks].find(({ id }) => id === bookId)?.title
}

async function refresh(): Promise<void> {
  library.value = await host.library()
}

onMounted(refresh)
// A notice may say that something listed here has gone.
watch(() => notices.notices.at(-1)?.message, refresh)
// Files come and go while the user is in another program.
useEventListener(window, 'focus', () => refresh().catch(notices.showError))
</script>

<template>
  <div class="library">
    <div v-if="library" class="page">
      <header class="spread-row">
        <h1>Library</h1>
        <BaseButton :icon="GraduationCap" @click="commands.run('show-manual')">
          Manual and tutorial
        </BaseButton>
      </header>

      <WhereToStart class="wide" />

      <section class="bundled" aria-label="Bundled books">
        <BookCard v-for="book in library.bundledBooks" :key="book.location" :book />
      </section>

      <LibraryShelf title="Your characters" :empty="characters.length === 0">
        <template #actions>
          <BaseButton
            v-if="books.rules?.buildsCharacters"
            small
            :icon="Plus"
            :title="`A new character for ${books.book?.info.title}`"
            @click="commands.newCharacter()"
          >
            New
          </BaseButton>
          <BaseButton small :icon="FileText" @click="commands.pickCharacter()">
            Open a character…
          </BaseButton>
        </template>
        <template #empty>
          No characters yet. Choose <strong>New character</strong> on a book, or open one of its
          examples and change it. Your work saves itself, and is listed here.
        </template>
        <CharacterRow
          v-for="character in characters"
          :key="character.path"
          :character
          :book-title="bookTitleOf(character)"
        />
      </LibraryShelf>

      <LibraryShelf title="Your books" :empty="library.recentBooks.length === 0">
        <template #actions>
          <BaseButton small :icon="FolderOpen" @click="commands.pickBook('folder')">
            Open a folder…
          </BaseButton>
          <BaseButton small :icon="FileText" @click="commands.pickBook('file')">
            Open a file…
          </BaseButton>
        </template>
        <template #empty>
          Any Markdown is already a book. Open a folder of <strong>.md</strong> files, or a single
          file, and it follows your edits as you save them.
        </template>
        <RecentBookRow v-for="book in library.recentBooks" :key="book.location" :book />
      </LibraryShelf>

      <PartyShelf :book-title-of />

      <LibraryShelf
        v-if="library.olderBooks.length > 0"
        class="older"
        title="Older versions"
        :empty="false"
      >
        <RecentBookRow v-for="book in library.olderBooks" :key="book.location" :book />
      </LibraryShelf>
    </div>
  </div>
</template>

<style scoped>
.library {
  overflow: auto;
  scrollbar-gutter: stable both-edges;
}

.page {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
  align-items: start;
  gap: var(--space-5) var(--space-6);
  max-width: 74rem;
  margin: auto;
  padding: var(--space-5) min(var(--space-6), 2vw) var(--space-7);
}

header,
.wide,
.bundled {
  grid-column: 1 / -1;
}

h1 {
  font-size: var(--text-2xl);
}

header {
  margin-bottom: calc(-1 * var(--space-2));
}

.older {
  grid-column-end: -1;
}

.bundled {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
  gap: var(--space-4);
}
</style>
