<script setup lang="ts">
import RollTray from './dice/RollTray.vue'
import HoverCard from './HoverCard.vue'
import { useSearchStore } from './search/search-store'
import SearchDialog from './search/SearchDialog.vue'
import { useReferenceCommands } from './use-reference-commands'

const search = useSearchStore()

useReferenceCommands()
</script>

<!-- The parts of the reference that serve every workspace. -->
<template>
  <SearchDialog v-if="search.open" />
  <HoverCard />
  <RollTray />
</template>
