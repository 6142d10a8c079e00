<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onMounted, onUnmounted } from 'vue'
import { useBookStore } from '../book/book-store'
import { useMemberStore } from './member-store'
import NoParty from './NoParty.vue'
import { usePartyStore } from './party-store'
import PartyTable from './PartyTable.vue'

const books = useBookStore()
const table = usePartyStore()
const members = useMemberStore()

onMounted(table.refresh)
onUnmounted(() => (members.opened = undefined))
useEventListener(window, 'focus', table.refresh)
</script>

<template>
  <PartyTable
    v-if="table.party && books.rules"
    :key="table.folder"
    :party="table.party"
    :rules="books.rules"
  />
  <NoParty v-else :key="books.location" />
</template>
