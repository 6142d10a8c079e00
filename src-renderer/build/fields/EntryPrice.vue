<script setup lang="ts">
import type { TraitField } from '@core/character/sheet'
import { ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import { useBuildStore } from '../build-store'
import { useSubject } from '../subject'
import DotMark from '../dots/DotMark.vue'
import { paidLayers } from '../dots/marks'
import { useInspect } from '../inspect/use-inspect'

const { price } = defineProps<{ price: TraitField; label: string }>()

const subject = useSubject()
const build = useBuildStore()
const inspect = useInspect()
const layer = computed(() => paidLayers(price)[0]?.layer)

function onClick(event: MouseEvent): void {
  if (!subject.payByHand) inspect.field(price, event)
  else build.paying = { anchor: event.currentTarget as HTMLElement, trait: price, dot: 1 }
}
</script>

<template>
  <button
    type="button"
    class="entry-price list-button flex-row soft-note"
    :data-path="price.path"
    :title="`What pays for ${label}`"
    :aria-haspopup="subject.payByHand ? 'menu' : 'dialog'"
    @click="onClick"
  >
    <DotMark :shape="layer?.kind ?? 'over-cap'" />
    {{ layer ? layer.budget : 'Not paid for' }}
    <b v-if="layer && layer.cost !== '1'">{{ layer.cost }}</b>
    <ChevronDown v-if="subject.payByHand" aria-hidden="true" />
  </button>
</template>

<style scoped>
.entry-price {
  gap: var(--space-1);
  min-width: 8.75rem;
  padding: 0 var(--space-1);
  outline-offset: 2px;
}
</style>
