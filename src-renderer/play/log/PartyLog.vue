<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import { useTable } from '../table-context'
import { useNames } from '../../action/use-names'
import LogEntryView from './LogEntryView.vue'

const PAGE = 30

const at = useTable()
const names = useNames(() => at.party.members)
const root = useTemplateRef('root')
const count = ref(PAGE)
const entries = computed(() => at.party.log.slice(-count.value).reverse())

watch(
  () => entries.value[0]?.id,
  () => requestAnimationFrame(() => root.value?.scrollTo({ top: 0 })),
)
</script>

<template>
  <section ref="root" class="party-log" role="log" aria-label="Log" tabindex="0">
    <h2 class="eyebrow">Log</h2>
    <LogEntryView v-for="entry in entries" :key="entry.id" :entry :names />
    <p v-if="entries.length === 0" class="field-description">
      Every roll and change is written here, the latest first, and can be undone.
    </p>
    <BaseButton v-if="at.party.log.length > count" small variant="quiet" @click="count += PAGE">
      Show earlier
    </BaseButton>
  </section>
</template>

<style scoped>
.party-log {
  padding: var(--space-3) var(--space-2);
  overflow-y: auto;
  outline-offset: -2px;
}

h2,
p {
  margin: 0 var(--space-3) var(--space-2);
}
</style>
