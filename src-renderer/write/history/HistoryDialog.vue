<script setup lang="ts">
import type { Version } from '@core/writing/edits/model'
import { computedAsync } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import { counted } from '../../design/counted'
import RowList from '../../design/RowList.vue'
import { host } from '../../shell/host'
import { useNoticeStore } from '../../shell/notice-store'
import { useChapterStore } from '../chapters/chapter-store'
import { useDeskStore } from '../files/desk-store'
import { useWriteStore } from '../write-store'
import TextDiff from '../editor/TextDiff.vue'

const ORIGINS = { saved: 'Saved here', found: 'Found on disk', unsaved: 'Could not be saved' }
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const open = defineModel<boolean>('open', { required: true })
const { location = '' } = useBookStore()
const chapters = useChapterStore()
const desks = useDeskStore()
const write = useWriteStore()
const asking = { onError: useNoticeStore().showError }

const file = ref(write.openFile ?? '')
const chosen = shallowRef<Version>()
const present = computed(() => write.textOf(file.value))

const files = computedAsync(
  async () => [
    ...new Set([write.openFile ?? '', ...(await host.filesWithHistory(location)).sort()]),
  ],
  [file.value],
  asking,
)
const versions = computedAsync(
  async () => {
    const path = file.value
    await desks.save()
    return host.fileVersions(location, path)
  },
  undefined,
  asking,
)
const shown = computedAsync(
  async () => {
    const version = chosen.value
    return version && { version, text: await host.readVersion(location, file.value, version.id) }
  },
  undefined,
  asking,
)
const text = computed(() => (shown.value?.version === chosen.value ? shown.value?.text : undefined))

watch(file, () => (chosen.value = undefined), { flush: 'sync' })
// The latest is usually the text as it is now, and she has come for an earlier one.
watch(versions, (all = []) => {
  chosen.value = all[0]?.length === present.value?.length ? (all[1] ?? all[0]) : all[0]
})

async function restore(): Promise<void> {
  if (text.value === undefined) return
  const restored = { path: file.value, text: text.value }
  open.value = false
  if (present.value === undefined) return chapters.add(restored, chapters.order.length)
  desks.desk?.bufferOf(restored.path).replace(restored.text)
  write.open(restored.path)
}
</script>

<template>
  <BaseDialog
    v-model:open="open"
    wide
    title="History"
    description="Earlier versions, kept on this computer. Restoring one keeps the present text here too."
  >
    <div class="history">
      <select v-model="file" aria-label="File">
        <option v-for="path in files" :key="path" :value="path">
          {{ path }}{{ desks.desk?.has(path) ? '' : ' (deleted)' }}
        </option>
      </select>
      <RowList
        v-slot="{ row }"
        label="Versions"
        :rows="versions ?? []"
        :current="chosen"
        :height="46"
        @choose="chosen = $event"
      >
        <span class="version">
          <span class="truncated">{{ moment.format(row.time) }}</span>
          <small class="truncated faint-ink">
            {{ ORIGINS[row.origin] }} ·
            {{ row.length === 0 ? 'empty' : counted(row.length, 'character') }}
          </small>
        </span>
      </RowList>
      <TextDiff
        v-if="text !== undefined"
        class="detail"
        :before="present ?? ''"
        :after="text"
        before-label="Would go"
        after-label="Would come back"
      />
      <p v-else-if="versions?.length === 0" class="detail faint-ink">
        This file has not been changed here yet. From your first change on, its versions are kept.
      </p>
    </div>
    <template #actions>
      <BaseButton @click="open = false">Cancel</BaseButton>
      <BaseButton
        variant="primary"
        :disabled="text === undefined || text === present"
        @click="restore"
      >
        Restore this version
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.history {
  display: grid;
  grid-template: auto minmax(0, 1fr) / min(15.5rem, 38%) minmax(0, 1fr);
  gap: var(--space-2) var(--space-4);
  height: 52vh;
}

.history .row-list {
  padding: 0;
}

.version {
  display: grid;
  line-height: 1.25;
}

.detail {
  grid-area: 1 / 2 / 3;
}

p.detail {
  place-self: center;
}
</style>
