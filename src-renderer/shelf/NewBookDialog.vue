<script setup lang="ts">
import type { BookEntry, BookTemplate } from '@core/host/contract'
import { computed, onMounted, ref, shallowRef } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import BaseDialog from '../design/BaseDialog.vue'
import FaultNote from '../design/FaultNote.vue'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'
import { useFault } from '../shell/use-fault'

const emit = defineEmits<{ close: [] }>()

const books = useBookStore()
const navigation = useNavigationStore()
const notices = useNoticeStore()

const templates = shallowRef<BookTemplate[]>([])
const bases = shallowRef<BookEntry[]>([])
const title = ref('')
const template = shallowRef<BookTemplate>()
const baseId = ref<string>()
const { fault, busy, showingFault } = useFault()

const ready = computed(() => title.value.trim() !== '' && template.value && !busy.value)

onMounted(async () => {
  const [listed, { bundledBooks, recentBooks }] = await Promise.all([
    host.templates(),
    host.library(),
  ])
  const known = [...recentBooks, ...bundledBooks]
  bases.value = known.filter((book) => book === known.find(({ id }) => id === book.id))
  templates.value = listed
  template.value = listed[0]
  baseId.value = (known.find(({ id }) => id === books.book?.info.id) ?? known[0])?.id
})

async function create(): Promise<void> {
  const chosen = template.value
  if (!ready.value || !chosen) return
  await showingFault(async () => {
    const location = await host.createBook({
      title: title.value,
      template: chosen.name,
      baseId: baseId.value,
    })
    if (await books.open(location)) navigation.show('write')
    notices.showSaved('Your book is a folder of Markdown files.', location)
    emit('close')
  })
}
</script>

<template>
  <BaseDialog
    title="New book"
    description="It is kept in Documents, under Rulewright › Books."
    @close="emit('close')"
  >
    <form id="new-book" @submit.prevent="create">
      <label class="tight-stack">
        <span class="eyebrow">Title</span>
        <input v-model="title" type="text" required />
      </label>
      <fieldset class="tight-stack">
        <legend class="eyebrow">Start from</legend>
        <label v-for="each in templates" :key="each.name" class="template">
          <input v-model="template" type="radio" name="template" :value="each" />
          <b>{{ each.title }}</b>
          <span class="soft-note">{{ each.description }}</span>
        </label>
      </fieldset>
      <label v-if="template?.needsBase" class="tight-stack">
        <span class="eyebrow">The book to change</span>
        <select v-model="baseId">
          <option v-for="book in bases" :key="book.id" :value="book.id">{{ book.title }}</option>
        </select>
      </label>
      <FaultNote v-if="fault">{{ fault }}</FaultNote>
    </form>
    <template #actions>
      <BaseButton @click="emit('close')">Cancel</BaseButton>
      <BaseButton variant="primary" type="submit" form="new-book" :disabled="!ready"
        >Create book</BaseButton
      >
    </template>
  </BaseDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-4);
}

fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: var(--space-2);
  padding: 0;
}

.template {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-md);
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    grid-row: span 2;
    margin: 0;
  }

  b {
    font-weight: 600;
  }
}
</style>
