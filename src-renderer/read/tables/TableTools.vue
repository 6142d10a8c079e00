<script setup lang="ts">
import type { Table } from '@core/book/model'
import { Table2 } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import IconButton from '../../design/IconButton.vue'
import { useNavigationStore } from '../../shell/navigation-store'
import { useReadingStore } from '../reading-store'
import { useRollStore } from '../dice/roll-store'
import RollButton from '../dice/RollButton.vue'
import { rolledCells, tablesAfter } from '../dice/rolled-cells'
import PinButton from '../pins/PinButton.vue'
import { useTableStore } from './table-store'

const { table, sectionLine } = defineProps<{ table: Table; sectionLine: number }>()

const navigation = useNavigationStore()
const reading = useReadingStore()
const rolls = useRollStore()
const tables = useTableStore()
const root = useTemplateRef('root')

function browse(): void {
  tables.choose(table)
  navigation.show('read')
  reading.showView('tables')
}

watch(
  () => rolls.rolledRow,
  (roll, _, onNext) => {
    const prose = root.value?.parentElement
    if (roll?.table !== table || !root.value || !prose) return
    const item = `li[data-line="${roll.outcome.line - sectionLine}"]`
    const elements =
      table.kind === 'ladder' || table.kind === 'terms'
        ? [...prose.querySelectorAll(item)]
        : rolledCells(tablesAfter(root.value, prose), roll.layout, roll.outcome)
    for (const element of elements) element.classList.add('rolled')
    // The table may also be embedded elsewhere, and only the copy that was rolled on should scroll.
    const rolledFrom = document.activeElement?.closest('.table-tools') ?? root.value
    if (rolledFrom === root.value && !prose.closest('[inert]'))
      elements[0]?.scrollIntoView({ block: 'nearest' })
    onNext(() => elements.forEach((element) => element.classList.remove('rolled')))
  },
)
</script>

<!-- Stands above a table in the text. -->
<template>
  <div ref="root" class="table-tools" data-aside>
    <RollButton :table />
    <span class="margin">
      <IconButton small :icon="Table2" :label="`Sort or filter ${table.name}`" @click="browse" />
      <PinButton :target="table" />
    </span>
  </div>
</template>

<style scoped>
.table-tools {
  position: relative;
}

.table-tools > .base-button {
  margin: 0.9em 0 -0.4em;
  vertical-align: top;
}

.margin {
  position: absolute;
  top: 100%;
  inset-inline-start: 100%;
  display: grid;
  margin-block: 1.1em 0;
  margin-inline: 2px 0;
  opacity: 0;
}

.margin:is(:hover, :focus-within),
.prose:hover .margin {
  opacity: 1;
}
</style>
