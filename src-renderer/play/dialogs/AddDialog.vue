<script setup lang="ts">
import { newQuickCharacter } from '@core/actions/quick'
import type { CharacterEntry } from '@core/host/contract'
import { foldName } from '@core/common/names'
import { FolderOpen } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import { useBookStore } from '../../book/book-store'
import BaseButton from '../../design/BaseButton.vue'
import BaseDialog from '../../design/BaseDialog.vue'
import FaultNote from '../../design/FaultNote.vue'
import { host } from '../../shell/host'
import { useFault } from '../../shell/use-fault'
import { useMemberStore } from '../member-store'
import { useTable } from '../table-context'
import RandomChoice from './RandomChoice.vue'

const emit = defineEmits<{ close: [] }>()

const at = useTable()
const books = useBookStore()
const members = useMemberStore()

const saved = shallowRef<CharacterEntry[]>([])
const examples = shallowRef<CharacterEntry[]>([])
const { fault, showingFault } = useFault()

function startQuick(kind?: string): void {
  const start = { ...newQuickCharacter(at.rules, kind), rulings: at.party.rulings }
  members.opened = { kind: 'quick', start }
}

onMounted(async () => {
  const { info, layers } = at.rules.book
  const ids = [info, ...(layers?.bases ?? [])].map(({ id }) => foldName(id))
  const { ownCharacters } = await host.library()
  saved.value = ownCharacters.filter(({ bookId = '' }) => ids.includes(foldName(bookId)))
  if (books.location) examples.value = await host.examples(books.location)
})
</script>

<template>
  <BaseDialog
    title="Add to the party"
    description="The party keeps its own copy. A file of someone who is here already is merged."
    @close="emit('close')"
  >
    <div class="play-roomy tight-stack">
      <h3 class="eyebrow">Players’ characters</h3>
      <div class="wrapping-row" role="group" aria-label="Players’ characters">
        <BaseButton
          :icon="FolderOpen"
          @click="showingFault(async () => members.take(await host.pickCharacter()))"
        >
          From a file…
        </BaseButton>
        <BaseButton
          v-for="{ path, name } in saved"
          :key="path"
          :title="path"
          @click="showingFault(() => members.take(path))"
        >
          {{ name }}
        </BaseButton>
      </div>
      <template v-if="examples.length > 0">
        <h3 class="eyebrow">Examples</h3>
        <div class="wrapping-row" role="group" aria-label="Examples">
          <BaseButton
            v-for="{ path, name } in examples"
            :key="path"
            @click="showingFault(() => members.take(path))"
          >
            {{ name }}
          </BaseButton>
        </div>
      </template>
      <h3 class="eyebrow">Quick target</h3>
      <div class="wrapping-row" role="group" aria-label="Quick target">
        <BaseButton
          v-for="{ name } in at.rules.quickForms"
          :key="name"
          @click="showingFault(() => startQuick(name))"
        >
          {{ name }}
        </BaseButton>
        <BaseButton @click="startQuick()">Just a name</BaseButton>
      </div>
      <h3 class="eyebrow">Random, and legal</h3>
      <RandomChoice :guard="showingFault" />
    </div>
    <FaultNote v-if="fault">{{ fault }}</FaultNote>
  </BaseDialog>
</template>

<style scoped>
h3:not(:first-child) {
  margin-top: var(--space-2);
}
</style>
