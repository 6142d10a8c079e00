<script setup lang="ts">
import type { ShownRoll } from '@core/reference/rollable/roll-history'
import './roll-line.css'

defineProps<{ roll: ShownRoll }>()
</script>

<template>
  <div class="roll-line">
    <strong class="total">{{ roll.total }}</strong>
    <div class="working">
      <p>
        <b dir="ltr">{{ roll.notation }}</b>
        <template v-if="roll.tableName"> on {{ roll.tableName }}</template>
      </p>
      <p v-if="roll.working.length > 0" class="faces">
        <template v-for="(part, index) in roll.working" :key="index">
          <span v-if="typeof part === 'string'">{{ part }}</span>
          <component :is="part.dropped ? 's' : 'span'" v-else class="face">{{
            part.face
          }}</component>
        </template>
      </p>
      <p v-if="roll.result" class="outcome" dir="auto">{{ roll.result }}</p>
    </div>
  </div>
</template>
