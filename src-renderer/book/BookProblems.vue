<script setup lang="ts">
import type { Diagnostic } from '@core/common/diagnostic'
import { CircleAlert, CircleCheck, FolderOpen, PenLine, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import BaseButton from '../design/BaseButton.vue'
import BasePopover from '../design/BasePopover.vue'
import { counted } from '../design/counted'
import IconButton from '../design/IconButton.vue'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useBookLookup } from './book-lookup'
import { useBookStore } from './book-store'
import DiagnosticLine from './DiagnosticLine.vue'

const PAGE = 100

const books = useBookStore()
const lookup = useBookLookup()
const navigation = useNavigationStore()
const open = ref(false)
const limit = ref(PAGE)

const errors = computed(() => books.diagnostics.filter(({ severity }) => severity === 'error'))
const warnings = computed(() => books.diagnostics.filter(({ severity }) => severity !== 'error'))
const listed = computed(() => [...errors.value, ...warnings.value].slice(0, limit.value))

const summary = computed(() => {
  if (errors.value.length > 0) {
    return { tone: 'error', icon: CircleAlert, text: counted(errors.value.length, 'error') }
  }
  if (warnings.value.length > 0) {
    return { tone: 'warning', icon: TriangleAlert, text: counted(warnings.value.length, 'warning') }
  }
  return { tone: 'clean', icon: CircleCheck, text: 'no problems' }
})

async function revealBook(): Promise<void> {
  if (books.location !== undefined) await host.reveal(books.location)
}

/** A file that did not open has no place in the book, so the book's files are shown instead. */
async function goTo({ file, line, column }: Diagnostic): Promise<void> {
  open.value = false
  const section = lookup.sectionAt({ file, line })
  if (navigation.workspace === 'write') navigation.showSource({ file, line, column })
  else if (section) navigation.showPassage({ sectionId: section.id, line })
  else await revealBook()
}

function edit(diagnostic: Diagnostic): void {
  open.value = false
  navigation.showSource(diagnostic)
}
</script>

<template>
  <BasePopover v-model:open="open" align="end">
    <template #trigger>
      <BaseButton
        class="indicator"
        :class="summary.tone"
        variant="quiet"
        small
        :icon="summary.icon"
      >
        Book: {{ summary.text }}
      </BaseButton>
    </template>
    <div class="book-problems">
      <header class="spread-row">
        <h2>Problems in the book</h2>
        <BaseButton small :icon="FolderOpen" @click="revealBook">Show its files</BaseButton>
      </header>
      <p class="soft-note">
        <template v-if="listed.length === 0">None found.</template>
        The book is checked again whenever it changes, in Write or in any other editor.
      </p>
      <ul class="list">
        <li v-for="(diagnostic, index) in listed" :key="index">
          <button type="button" class="problem list-button" @click="goTo(diagnostic)">
            <DiagnosticLine :diagnostic />
          </button>
          <IconButton small :icon="PenLine" label="Edit this" @click="edit(diagnostic)" />
        </li>
      </ul>
      <BaseButton v-if="books.diagnostics.length > limit" small @click="limit += PAGE">
        Show more ({{ books.diagnostics.length - limit }} left)
      </BaseButton>
    </div>
  </BasePopover>
</template>

<style scoped>
.indicator.clean :deep(.lucide) {
  color: var(--success);
}

.indicator.warning :deep(.lucide) {
  color: var(--warning);
}

.base-button.indicator.error {
  background: var(--danger-soft);
  color: var(--danger);
}

.book-problems {
  width: min(28rem, 80vw);
}

h2 {
  font-size: var(--text-lg);
}

p {
  margin: var(--space-1) 0;
}

.list {
  margin: 0 calc(-1 * var(--space-2));
}

.list li {
  display: flex;
  align-items: center;
}

.problem {
  flex: 1;
  padding: var(--space-2);
}
</style>
