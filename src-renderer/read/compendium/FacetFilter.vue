<script setup lang="ts">
import { optionsBetween, shownOptions, titleOf } from '@core/reference/compendium/facet-view'
import type { Facet } from '@core/reference/compendium/model'
import { computed, ref } from 'vue'

const { facet, chosen, counts } = defineProps<{
  facet: Facet
  chosen: number[]
  /** How many entries each option would give. */
  counts: number[]
}>()
const emit = defineEmits<{ choose: [options: number[]] }>()

const isExpanded = ref(false)
const shown = computed(() => shownOptions(facet, chosen, isExpanded.value))
const ends = computed(() => ({ from: chosen[0] ?? -1, to: chosen.at(-1) ?? -1 }))

function toggle(option: number): void {
  const others = chosen.filter((each) => each !== option)
  emit('choose', others.length < chosen.length ? others : [...chosen, option])
}

function moveEnd(end: 'from' | 'to', { target }: Event): void {
  emit('choose', optionsBetween(facet, chosen, end, Number((target as HTMLSelectElement).value)))
}
</script>

<template>
  <div class="facet" :class="facet.kind" role="group" :aria-label="titleOf(facet)">
    <span v-if="facet.label" class="facet-label">{{ facet.label }}</span>
    <template v-if="facet.kind === 'range'">
      <select
        v-for="(at, end) in ends"
        :key="end"
        :value="at"
        :class="{ set: at >= 0 }"
        :aria-label="`${facet.label} ${end}`"
        @change="moveEnd(end, $event)"
      >
        <option :value="-1">{{ end }}</option>
        <option v-for="({ text }, index) in facet.options" :key="index" :value="index">
          {{ text }}
        </option>
      </select>
    </template>
    <template v-else>
      <button
        v-for="option in shown"
        :key="option"
        type="button"
        class="chip"
        :class="{ empty: !counts[option] }"
        :aria-pressed="chosen.includes(option)"
        @click="toggle(option)"
      >
        {{ facet.options[option]?.text }}<small aria-hidden="true">{{ counts[option] }}</small>
      </button>
      <button
        v-if="shown.length < facet.options.length"
        type="button"
        class="chip more"
        @click="isExpanded = true"
      >
        {{ facet.options.length - shown.length }} more
      </button>
    </template>
  </div>
</template>
