<script setup lang="ts">
import { Share2 } from '@lucide/vue'
import { useCommands } from '../shell/commands'
import IconButton from '../design/IconButton.vue'

const commands = useCommands()
</script>

<template>
  <IconButton :icon="Share2" label="Share this version" @click="commands.run('share-book')" />
</template>
