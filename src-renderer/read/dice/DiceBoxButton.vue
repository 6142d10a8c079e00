<script setup lang="ts">
import { Dice5 } from '@lucide/vue'
import IconButton from '../../design/IconButton.vue'
import { keysOf } from '../shortcuts'
import { useRollStore } from './roll-store'

const rolls = useRollStore()
</script>

<template>
  <IconButton
    :icon="Dice5"
    :label="`Dice box (${keysOf('dice-box')})`"
    :aria-expanded="rolls.shown === 'box'"
    @click="rolls.toggleBox()"
  />
</template>
