<script setup lang="ts">
import { Eraser, History, RotateCw, X } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import { computed } from 'vue'
import IconButton from '../../design/IconButton.vue'
import { keysOf } from '../shortcuts'
import DiceInput from './DiceInput.vue'
import { useRollStore } from './roll-store'
import RollLine from './RollLine.vue'

const rolls = useRollStore()
const isBox = computed(() => rolls.shown === 'box')
const last = computed(() => rolls.shown && rolls.history[0])

onKeyStroke('Escape', rolls.putAway)
</script>

<!-- The status is always there, because a screen reader announces changes only in what it sees. -->
<template>
  <section :class="{ 'roll-tray floating': rolls.shown }" aria-label="Dice">
    <DiceInput v-if="isBox">
      <IconButton :icon="Eraser" label="Clear the history" @click="rolls.clearHistory()" />
      <IconButton :icon="X" label="Put the dice away" @click="rolls.putAway()" />
    </DiceInput>
    <div :class="{ latest: last }">
      <div role="status" aria-label="Last roll" class="last-roll">
        <RollLine v-for="(roll, at) in last" :key="`${rolls.serial} ${at}`" :roll />
      </div>
      <template v-if="last && !isBox">
        <IconButton
          :icon="RotateCw"
          :label="`Roll again (${keysOf('roll-again')})`"
          @click="rolls.again()"
        />
        <IconButton
          :icon="History"
          :label="`Dice box and history (${keysOf('dice-box')})`"
          @click="rolls.toggleBox()"
        />
        <IconButton :icon="X" label="Put the dice away" @click="rolls.putAway()" />
      </template>
    </div>
    <ol
      v-if="isBox && rolls.history.length > 1"
      class="earlier-rolls"
      aria-label="Earlier rolls"
      tabindex="0"
    >
      <li v-for="(made, index) in rolls.history.slice(1)" :key="rolls.serial - index">
        <RollLine v-for="(roll, at) in made" :key="at" :roll />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.roll-tray {
  position: fixed;
  bottom: var(--space-4);
  left: var(--space-3);
  width: min(23rem, 100vw - 2rem);
}

.latest {
  display: flex;
  align-items: start;
  padding: var(--space-3) var(--space-2) var(--space-3) var(--space-3);
}

.dice-input + .latest {
  padding-top: 0;
}

.last-roll {
  flex: 1;
  max-height: 35vh;
  overflow: auto;
}
</style>
