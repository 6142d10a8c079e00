<script setup lang="ts">
import type { ListField } from '@core/character/sheet'
import { Plus } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { useSubject } from '../subject'
import BaseButton from '../../design/BaseButton.vue'
import { useBuildStore } from '../build-store'
import ListEntry from './ListEntry.vue'

const { field } = defineProps<{ field: ListField }>()

const subject = useSubject()
const build = useBuildStore()
const footer = useTemplateRef('footer')

async function add(): Promise<void> {
  subject.edit({ type: 'addEntry', path: field.path })
  await nextTick()
  await subject.reveal(field.entries.at(-1)?.name.path)
}

function remove(path: string): void {
  footer.value?.querySelector('button')?.focus({ preventScroll: true })
  subject.edit({ type: 'removeEntry', path })
}
</script>

<template>
  <section class="list-block tight-stack" :aria-label="field.label" :data-path="field.path">
    <header>
      <h3 v-if="field.label !== build.step?.title">{{ field.label }}</h3>
      <p class="field-description">{{ field.description }}</p>
    </header>
    <ListEntry
      v-for="(entry, index) in field.entries"
      :key="entry.path"
      :entry
      :place="`${field.label} ${index + 1}`"
      :editable="field.canAdd"
      @remove="remove"
    />
    <footer v-if="field.canAdd || field.entries.length === 0" ref="footer" class="flex-row">
      <BaseButton v-if="field.canAdd" :icon="Plus" @click="add"
        >Add to {{ field.label }}</BaseButton
      >
      <span v-if="field.entries.length === 0" class="field-description">None yet.</span>
    </footer>
  </section>
</template>

<style scoped>
footer {
  gap: var(--space-3);
}
</style>
