<script setup lang="ts">
import type { SharePreview } from '@core/host/contract'
import { charactersKeptBackNote, keptBackNote } from '@core/players-edition/kept-back'
import { computed, ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import BaseDialog from '../design/BaseDialog.vue'
import FaultNote from '../design/FaultNote.vue'
import SegmentedChoice from '../design/SegmentedChoice.vue'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import '../read/prose/prose.css'
import { renderProse, type Rendered } from '../read/prose/render-prose'
import { useFault } from '../shell/use-fault'

const { location } = defineProps<{ location: string }>()
const emit = defineEmits<{ close: [] }>()

const books = useBookStore()
const notices = useNoticeStore()
const withGm = ref(false)
const preview = shallowRef<SharePreview>()
const changes = computed(() => preview.value?.changes)
const { fault, showingFault } = useFault()

const description = computed(() => {
  const { info, layers } = books.book ?? {}
  const bases = layers?.bases.map(({ title }) => ` and ${title}`).join('') ?? ''
  return `One file that opens as ${info?.title}${bases} on another computer.`
})
const contents = computed(() => {
  if (withGm.value) return 'Everything goes: secrets, drafts, comments, pictures and characters.'
  if (!preview.value) return ''
  const { keptBack, charactersKeptBack } = preview.value
  const passages = keptBackNote(keptBack) || 'The book has no secrets to keep back.'
  return `${passages} ${charactersKeptBackNote(charactersKeptBack)}`
})

function Page(): Rendered[] {
  return renderProse(changes.value?.content.children ?? [], () => undefined)
}

async function save(): Promise<void> {
  const file = await host.shareBook(location, withGm.value)
  if (file === undefined) return
  notices.showSaved(
    `Saved. Send that file to your ${withGm.value ? 'co-writer' : 'players'}.`,
    file,
  )
  emit('close')
}

watch(
  withGm,
  (asked) => {
    preview.value = undefined
    void showingFault(async () => {
      const found = await host.previewSharing(location, asked)
      if (asked === withGm.value) preview.value = found
    })
  },
  { immediate: true },
)
</script>

<template>
  <BaseDialog title="Share this version" :description @close="emit('close')">
    <SegmentedChoice
      v-model="withGm"
      class="audience"
      label="Who it is for"
      :options="[
        { value: false, label: 'For players' },
        { value: true, label: 'For a co-writer' },
      ]"
    />
    <p v-if="contents" class="soft-ink" role="status">{{ contents }}</p>
    <section v-if="changes" class="changes prose" tabindex="0" :aria-label="changes.title">
      <div class="eyebrow">{{ changes.title }}</div>
      <Page />
    </section>
    <FaultNote v-if="fault">{{ fault }}</FaultNote>
    <template #actions>
      <BaseButton @click="emit('close')">Cancel</BaseButton>
      <BaseButton variant="primary" :disabled="!preview" @click="showingFault(save)"
        >Save the file…</BaseButton
      >
    </template>
  </BaseDialog>
</template>

<style scoped>
.audience {
  justify-self: start;
  align-self: start;
}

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
