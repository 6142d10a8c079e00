<script setup lang="ts">
import type { PartyEntry } from '@core/host/contract'
import { BookOpen, Dices, Plus, Users } from '@lucide/vue'
import { onMounted, ref, shallowRef } from 'vue'
import { useBookStore } from '../book/book-store'
import BaseButton from '../design/BaseButton.vue'
import EmptyState from '../design/EmptyState.vue'
import { host } from '../shell/host'
import { usePartyStore } from './party-store'

const books = useBookStore()
const table = usePartyStore()
const parties = shallowRef<PartyEntry[]>()
const name = ref('')

onMounted(async () => {
  const own = (await host.parties()).filter(({ bookId }) => table.isOpenBook(bookId))
  if (own[0] && !table.choosing) await table.open(own[0].folder)
  parties.value = own
})
</script>

<template>
  <EmptyState v-if="!books.rules?.buildsCharacters" :icon="BookOpen" title="Nothing to play here">
    The table runs a book that has rules for characters. Open one from the Library.
  </EmptyState>
  <EmptyState v-else-if="parties" :icon="Dices" title="Gather a party">
    Run {{ books.book?.info.title }} with everyone’s tracks on one screen, rolls built from their
    sheets, and a log that can be undone.
    <template #actions>
      <div class="stack">
        <form class="wrapping-row" @submit.prevent="table.create(name.trim() || 'My party')">
          <input v-model="name" type="text" aria-label="Party name" placeholder="Name the party" />
          <BaseButton type="submit" variant="primary" :icon="Plus">Start a party</BaseButton>
        </form>
        <BaseButton
          v-for="party in parties"
          :key="party.folder"
          :icon="Users"
          @click="table.open(party.folder)"
        >
          Go on with {{ party.name }}
        </BaseButton>
      </div>
    </template>
  </EmptyState>
</template>
