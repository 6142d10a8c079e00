<script setup lang="ts">
import type { CharacterEntry } from '@core/host/contract'
import { FileWarning } from '@lucide/vue'
import { useTimeAgo } from '@vueuse/core'
import { useCommands } from '../shell/commands'
import CharacterInitial from './CharacterInitial.vue'
import ShelfRow from './ShelfRow.vue'

const { character, bookTitle = 'Its book is not in the library' } = defineProps<{
  character: CharacterEntry
  bookTitle?: string
}>()

const commands = useCommands()
const changed = useTimeAgo(() => character.modified)
</script>

<template>
  <ShelfRow
    :name="character.name"
    :path="character.path"
    @open="commands.openCharacter(character.path)"
  >
    <template #mark>
      <FileWarning v-if="character.fault" class="fault" />
      <CharacterInitial v-else :name="character.name" />
    </template>
    <span v-if="character.fault" class="fault">{{ character.fault }}</span>
    <span v-else class="truncated">{{ bookTitle }} · changed {{ changed }}</span>
  </ShelfRow>
</template>

<style scoped>
.fault {
  color: var(--danger);
  overflow-wrap: anywhere;
}
</style>
