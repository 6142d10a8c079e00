<script setup lang="ts">
import type { PartyEntry } from '@core/host/contract'
import { FileWarning, Plus, Users } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCommands } from '../shell/commands'
import BaseButton from '../design/BaseButton.vue'
import { host } from '../shell/host'
import LibraryShelf from './LibraryShelf.vue'
import ShelfRow from './ShelfRow.vue'

const { bookTitleOf } = defineProps<{ bookTitleOf(party: PartyEntry): string | undefined }>()

const books = useBookStore()
const commands = useCommands()
const parties = shallowRef<PartyEntry[]>()

function detailOf(party: PartyEntry): string {
  return party.fault ?? [bookTitleOf(party), party.members.join(', ')].filter(Boolean).join(' · ')
}

onMounted(async () => (parties.value = await host.parties()))
</script>

<template>
  <LibraryShelf v-if="parties" title="Your parties" :empty="parties.length === 0">
    <template #actions>
      <BaseButton
        v-if="books.rules?.buildsCharacters"
        small
        :icon="Plus"
        @click="commands.openParty()"
      >
        New party
      </BaseButton>
    </template>
    <template #empty>
      Running a game? A party keeps everyone’s tracks on one screen, rolls from their sheets and
      remembers what happened.
    </template>
    <ShelfRow
      v-for="party in parties"
      :key="party.folder"
      :name="party.name"
      :path="party.folder"
      @open="commands.openParty(party.folder)"
    >
      <template #mark><component :is="party.fault ? FileWarning : Users" /></template>
      <span class="truncated" :title="party.fault">{{ detailOf(party) }}</span>
    </ShelfRow>
  </LibraryShelf>
</template>
