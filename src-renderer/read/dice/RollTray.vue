<script setup lang="ts">
import { RotateCw, X } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import IconButton from '../../design/IconButton.vue'
import { keysOf } from '../shortcuts'
import { useRollStore } from './roll-store'

const rolls = useRollStore()

onKeyStroke('Escape', () => (rolls.last = undefined))
</script>

<template>
  <div role="status" aria-label="Last roll">
    <div v-if="rolls.last" class="roll-tray floating">
      <strong :key="rolls.last.serial" class="total">{{ rolls.last.total }}</strong>
      <div class="working">
        <p>
          <b>{{ rolls.last.notation }}</b>
          <template v-if="rolls.last.table"> on {{ rolls.last.table.name }}</template>
        </p>
        <p v-if="rolls.last.faces.length > 1 || rolls.last.bonus" class="faces">
          <span v-for="(face, index) in rolls.last.faces" :key="index" class="face">{{
            face
          }}</span>
          <template v-if="rolls.last.bonus">
            {{ rolls.last.bonus > 0 ? '+' : '−' }} {{ Math.abs(rolls.last.bonus) }}
          </template>
        </p>
        <p v-if="rolls.last.table" class="outcome">
          {{ rolls.last.outcome?.text ?? 'The table has no entry for this.' }}
        </p>
      </div>
      <IconButton
        :icon="RotateCw"
        :label="`Roll again (${keysOf('roll-again')})`"
        @click="rolls.again()"
      />
      <IconButton :icon="X" label="Put the dice away" @click="rolls.last = undefined" />
    </div>
  </div>
</template>

<style scoped>
.roll-tray {
  position: fixed;
  bottom: var(--space-4);
  left: var(--space-3);
  display: flex;
  align-items: start;
  width: 21rem;
  padding: var(--space-3) var(--space-2) var(--space-3) var(--space-3);
}

.total {
  min-width: 2.75rem;
  padding: 0 var(--space-2);
  border-radius: var(--radius-md);
  background: var(--accent);
  color: var(--on-accent);
  font: 650 var(--text-xl) / 2.75rem var(--font-ui);
  text-align: center;
  animation: land 0.25s ease-out;
}

.working {
  display: grid;
  flex: 1;
  align-self: center;
  gap: 2px;
  max-height: 40vh;
  margin-left: var(--space-3);
  overflow: auto;
  overflow-wrap: anywhere;
}

.faces {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  font-size: var(--text-sm);
}

.face {
  min-width: 1.3rem;
  border-radius: var(--radius-sm);
  background: var(--surface-sunken);
  text-align: center;
}

.outcome {
  font-family: var(--font-text);
}

@keyframes land {
  from {
    opacity: 0.2;
    scale: 0.7;
  }
}
</style>
