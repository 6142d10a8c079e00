<script setup lang="ts">
import type { Pin } from '@core/reference/gm-screen/model'
import { Pin as PinIcon, Plus } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import EmptyState from '../../design/EmptyState.vue'
import FaultNote from '../../design/FaultNote.vue'
import { keysOf } from '../shortcuts'
import PinCard from './PinCard.vue'
import { useScreenStore } from '../pins/screen-store'

const screens = useScreenStore()
const board = useTemplateRef('board')
const pins = computed(() => screens.screen?.pins ?? [])

/** A card that is moved takes its focus and its scroll with it. */
const keys = new WeakMap<Pin, symbol>()
function keyOf(pin: Pin): symbol {
  const key = keys.get(pin) ?? Symbol()
  keys.set(pin, key)
  return key
}

async function addNote(): Promise<void> {
  screens.change((all) => all.push({ title: '', note: '' }))
  await nextTick()
  board.value?.lastElementChild?.querySelector('input')?.focus()
}
</script>

<template>
  <section class="screen-view flex-column" aria-label="GM screen">
    <header class="flex-row">
      <h1>GM screen</h1>
      <p class="grows faint-note">It saves itself in your Documents, under Rulewright › Screens.</p>
      <BaseButton :icon="Plus" :disabled="!screens.screen" data-first-focus @click="addNote">
        Add a note
      </BaseButton>
    </header>
    <FaultNote v-if="screens.fault" class="fault">
      {{ screens.fault }}
      <template #actions
        ><BaseButton small @click="screens.refresh()">Try again</BaseButton></template
      >
    </FaultNote>
    <div v-if="pins.length > 0" ref="board" class="board">
      <PinCard
        v-for="(pin, index) in pins"
        :key="keyOf(pin)"
        :pin
        :is-first="index === 0"
        :is-last="index === pins.length - 1"
      />
    </div>
    <EmptyState v-else-if="screens.screen" :icon="PinIcon" title="Nothing is pinned yet">
      Keep the rules that you need at the table here. Click the pin beside any heading or table, or
      press {{ keysOf('pin') }} while you read it.
    </EmptyState>
  </section>
</template>

<style scoped>
.screen-view {
  padding: 0 var(--space-5);
  overflow: auto;
}

header {
  gap: var(--space-4);
  padding: var(--space-4) 0;
}

h1 {
  font-size: var(--text-2xl);
}

header p {
  text-align: end;
}

.fault {
  margin-bottom: var(--space-4);
}

.board {
  columns: calc(23rem * var(--text-scale));
  column-gap: var(--space-4);
}
</style>
