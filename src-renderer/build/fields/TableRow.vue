<script setup lang="ts">
import type { Row } from '@core/character/sheet'
import { computed, ref } from 'vue'
import { useBuildStore } from '../build-store'
import TraitControl from '../dots/TraitControl.vue'
import { isLeaf } from '../sheet-fields'
import LeafControl from './LeafControl.vue'
import RowLabel from './RowLabel.vue'

const { row, columns, dense } = defineProps<{
  row: Row
  columns: string[]
  /** Whether the table has a column of ratings, and how many dots wide that is. */
  rated: boolean
  dots: number
  dense: boolean
}>()

const build = useBuildStore()
const pointed = ref<number>()
const description = computed(() => row.description ?? row.trait?.description)
const cells = computed(() =>
  columns.map((column) => row.fields.filter(isLeaf).find(({ label }) => label === column)),
)

function describe(): void {
  if (dense) build.hint = { label: row.label, description: description.value }
}
</script>

<template>
  <tr :class="{ dense }" @pointerenter="describe" @focusin="describe">
    <th scope="row">
      <RowLabel
        :label="row.label"
        :description="dense ? undefined : description"
        :trait="row.trait"
        :pointed
      />
    </th>
    <td v-if="rated" class="rating">
      <TraitControl
        v-if="row.trait"
        :field="row.trait"
        :label="row.label"
        :columns="dots"
        @point="pointed = $event"
      />
    </td>
    <td v-for="(field, index) in cells" :key="index">
      <LeafControl v-if="field" :field :label="`${row.label} ${field.label}`" compact />
    </td>
  </tr>
</template>

<style scoped>
tr:not(.dense) + tr {
  border-top: 1px solid var(--line);
}

th,
td {
  padding: 0.4rem 0;
}

td {
  padding-left: var(--space-4);
}

.rating {
  width: 1%;
}

/* Holds the dots still while the columns after them grow. */
tr:not(.dense) > th:has(+ .rating + td) {
  width: 36%;
}

td > * {
  vertical-align: middle;
}

.dense > * {
  padding-block: 1px;
}

.dense .rating {
  padding-left: var(--space-1);
}
</style>
