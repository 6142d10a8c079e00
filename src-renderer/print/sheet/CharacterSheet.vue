<script setup lang="ts">
import { NOTES_PATH } from '@core/publish/sheet/model'
import FieldFlow from './FieldFlow.vue'
import SheetMasthead from './SheetMasthead.vue'
import SheetSection from './SheetSection.vue'
import { GUTTER, bandsOf, shareOf } from './measure'
import type { Printout } from '@core/publish/sheet/printout'

defineProps<{ printout: Printout; width: number }>()
</script>

<template>
  <main :style="{ '--gutter': `${GUTTER}mm` }">
    <SheetMasthead :printout />

    <div
      v-for="(band, index) in bandsOf(printout.sections)"
      :key="index"
      class="sheet-band"
      :style="{
        gridTemplateColumns: band
          .map((one) => `minmax(0, ${shareOf(width, one.width)}fr)`)
          .join(' '),
      }"
    >
      <SheetSection v-for="(section, place) in band" :key="place" :title="section.title">
        <FieldFlow
          :fields="section.fields"
          :width="shareOf(width, section.width)"
          :title="section.title"
        />
      </SheetSection>
    </div>

    <div v-for="{ title, totals, remarks } in printout.appendices" :key="title" class="sheet-band">
      <SheetSection :title>
        <p v-if="totals" class="totals">{{ totals }}</p>
        <div :class="{ ledger: totals }">
          <p v-for="({ subject, text }, index) in remarks" :key="index" class="remark">
            <span class="sheet-label">{{ subject }}</span>
            <span>{{ text }}</span>
          </p>
        </div>
      </SheetSection>
    </div>

    <div class="sheet-band sheet-notes">
      <SheetSection title="Notes">
        <div :data-field="NOTES_PATH">
          <p v-if="printout.notes" class="notes">{{ printout.notes }}</p>
          <div class="sheet-spare line" />
        </div>
      </SheetSection>
    </div>
  </main>
</template>

<style scoped>
.sheet-band {
  display: grid;
  grid-template-columns: 100%;
  align-items: start;
  column-gap: var(--gutter);
  margin-top: 3.2mm;
}
.remark {
  display: grid;
  grid-template-columns: 19mm minmax(0, 1fr);
  align-items: baseline;
  gap: 3mm;
  padding-block: 0.4mm;
  break-inside: avoid;
}
.totals {
  padding-bottom: 1mm;
  font: 600 10pt var(--font-label);
  text-align: center;
}
.ledger {
  columns: 3;
  column-gap: var(--gutter);
}
.ledger .remark {
  grid-template-columns: 7mm minmax(0, 1fr);
  gap: 2mm;
}
.ledger .sheet-label {
  text-align: right;
}
.notes {
  font-size: 10.5pt;
  white-space: pre-wrap;
}
.line {
  box-sizing: border-box;
  height: var(--write-in);
  border-bottom: 1px solid var(--line);
  break-before: avoid;
  break-inside: avoid;
}
</style>
