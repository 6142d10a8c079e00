<script setup lang="ts">
import type { Table } from '@core/book/model'
import { diceTableOf } from '@core/reference/rollable/dice-table'
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { useReferenceStore } from '../reference-store'
import { useRollStore } from './roll-store'

const { table } = defineProps<{ table: Table }>()

const reference = useReferenceStore()
const rolls = useRollStore()
const diceTable = computed(() => reference.book && diceTableOf(reference.book, table))
</script>

<!-- Shows nothing for a table that is not one to roll on. -->
<template>
  <BaseButton v-if="diceTable" small :icon="Dices" @click="rolls.rollOn(table, diceTable)">
    Roll {{ String(diceTable.dice).replace(/^1d/, 'd') }}
  </BaseButton>
</template>
