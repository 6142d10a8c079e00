<script setup lang="ts">
import { randomId } from '@core/character/random-id'
import type { ListField } from '@core/character/sheet'
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import BaseMenu from '../../design/BaseMenu.vue'
import { useMemberStore } from '../member-store'

const { id, lists } = defineProps<{ id: string; lists: ListField[] }>()

const members = useMemberStore()
const items = computed(() => lists.map((list) => ({ label: list.label, run: () => add(list) })))

function add({ path: list, label }: ListField): void {
  const entry = randomId()
  const path = `${list}.${entry}`
  members.edit(id, [{ type: 'addEntry', path: list, id: entry }], {
    title: `Added to ${label}`,
    run: `${id} ${path}`,
  })
  members.opened = { kind: 'entry', id, path }
}
</script>

<template>
  <BaseMenu :items><BaseButton small variant="quiet" :icon="Plus">Add to…</BaseButton></BaseMenu>
</template>
