<script setup lang="ts">
import type { Table } from '@core/book/model'
import { rollPlanOf } from '@core/reference/rollable/roll-plan'
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { useReferenceStore } from '../reference-store'
import { useRollStore } from './roll-store'

const { table } = defineProps<{ table: Table }>()

const reference = useReferenceStore()
const rolls = useRollStore()
const plan = computed(() => reference.book && rollPlanOf(reference.book, table))
</script>

<!-- Shows nothing for a table that is not one to roll on. -->
<template>
  <BaseButton v-if="plan" small :icon="Dices" @click="rolls.rollOn(table, plan)">
    Roll {{ plan[0]?.dice.replace(/^1d/, 'd') }}
  </BaseButton>
</template>
