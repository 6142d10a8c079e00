<script setup lang="ts">
import type { Section } from '@core/book/model'
import { computed, onMounted, shallowRef } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import BaseDialog from '../design/BaseDialog.vue'
import FaultNote from '../design/FaultNote.vue'
import { host } from '../host'
import { useNoticeStore } from '../notice-store'
import '../read/prose/prose.css'
import { renderProse, type Rendered } from '../read/prose/render-prose'
import { useFault } from '../use-fault'

const { location } = defineProps<{ location: string }>()
const emit = defineEmits<{ close: [] }>()

const books = useBookStore()
const notices = useNoticeStore()
const changes = shallowRef<Section>()
const { fault, showingFault } = useFault()

const description = computed(() => {
  const { info, layers } = books.book ?? {}
  const bases = layers?.bases.map(({ title }) => ` and ${title}`).join('') ?? ''
  return `One file with all of ${info?.title}${bases}: the text, notes for the GM, pictures and example characters.`
})

function Page(): Rendered[] {
  return renderProse(changes.value?.content.children ?? [], () => undefined)
}

async function save(): Promise<void> {
  const file = await host.shareBook(location)
  if (file === undefined) return
  notices.showSaved('Saved. Send that file to your players.', file)
  emit('close')
}

onMounted(() =>
  showingFault(async () => void (changes.value = await host.pendingChanges(location))),
)
</script>

<template>
  <BaseDialog open title="Share this version" :description @update:open="emit('close')">
    <section v-if="changes" class="changes prose" tabindex="0" :aria-label="changes.title">
      <div class="eyebrow">{{ changes.title }}</div>
      <Page />
    </section>
    <FaultNote v-if="fault">{{ fault }}</FaultNote>
    <template #actions>
      <BaseButton @click="emit('close')">Cancel</BaseButton>
      <BaseButton variant="primary" @click="showingFault(save)">Save the file…</BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.changes {
  --prose-size: var(--text-md);
  max-height: 44vh;
  padding: var(--space-3) var(--space-4);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-md);
  outline-offset: -1px;
  background: var(--surface);
}
</style>
