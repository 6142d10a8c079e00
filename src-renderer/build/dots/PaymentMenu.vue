<script setup lang="ts">
import { Check } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRadioGroup,
  DropdownMenuRadioItem,
  DropdownMenuRoot,
} from 'reka-ui'
import { computed } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import { useBuildStore, type PaymentTarget } from '../build-store'
import DotMark from './DotMark.vue'
import { layerOfDot, paidLayers } from './marks'

const { paying } = defineProps<{ paying: PaymentTarget }>()

const characters = useCharacterStore()
const build = useBuildStore()
const dots = computed(() =>
  paying.dot === undefined ? paidLayers(paying.trait).map(({ top }) => top) : [paying.dot],
)

function heading(dot: number): string {
  const { label, cap } = paying.trait
  return cap === 1 ? `Pay for ${label} with` : `Pay for dot ${dot} with`
}

function close(): void {
  paying.anchor.focus()
  build.paying = undefined
}

function pay(dot: number, budget: string): void {
  characters.edit({ type: 'payDotWith', path: paying.trait.path, dot, budget })
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="close">
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="base-menu floating payment-menu"
        align="start"
        :reference="paying.anchor"
        :side-offset="4"
        :collision-padding="12"
      >
        <DropdownMenuRadioGroup
          v-for="dot in dots"
          :key="dot"
          :model-value="layerOfDot(paying.trait, dot)?.budget"
        >
          <DropdownMenuLabel class="eyebrow">{{ heading(dot) }}</DropdownMenuLabel>
          <DropdownMenuRadioItem
            v-for="{ budget, kind } in paying.trait.layers"
            :key="budget"
            :value="budget"
            @select="pay(dot, budget)"
          >
            <DotMark :shape="kind" />
            {{ budget }}
            <Check aria-hidden="true" />
          </DropdownMenuRadioItem>
        </DropdownMenuRadioGroup>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.payment-menu {
  .eyebrow {
    padding: var(--space-2) var(--space-2) var(--space-1);
  }

  .lucide {
    margin-left: auto;
  }

  [aria-checked='false'] .lucide {
    visibility: hidden;
  }
}
</style>
