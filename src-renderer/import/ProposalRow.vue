<script setup lang="ts">
import {
  PROPOSAL_NOUNS,
  type Block,
  type Decision,
  type Proposal,
} from '@core/writing/import/model'
import { writeBlock } from '@core/writing/import/write-proposal'
import { computed } from 'vue'
import BlockPreview from './BlockPreview.vue'

const { block, proposal, decision } = defineProps<{
  block: Block
  proposal: Proposal
  decision: Decision | undefined
}>()
const emit = defineEmits<{ decide: [change: Decision] }>()

const DEEPEST = 6

const rejected = computed(() => decision?.rejected === true)
const level = computed(() =>
  proposal.kind === 'heading' ? (decision?.level ?? proposal.level) : undefined,
)
const name = computed(() => ('name' in proposal ? (decision?.name ?? proposal.name) : undefined))
const opening = computed(() => block.original.trim().split('\n', 1)[0]?.slice(0, 60))

function shift(by: number): void {
  if (level.value) emit('decide', { level: Math.min(DEEPEST, Math.max(1, level.value + by)) })
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value
</script>

<template>
  <li class="review-row proposal" :class="{ rejected }" :aria-label="opening">
    <pre class="original">{{ block.original }}</pre>
    <div class="choice wrapping-row">
      <label class="flex-row grows">
        <input
          type="checkbox"
          :checked="!rejected"
          :aria-label="`${PROPOSAL_NOUNS[proposal.kind]}: ${opening}`"
          @change="emit('decide', { rejected: !rejected })"
          @keydown.left.prevent="shift(-1)"
          @keydown.right.prevent="shift(1)"
        />
        {{ PROPOSAL_NOUNS[proposal.kind] }}
      </label>
      <select
        v-if="level"
        aria-label="Level"
        :value="level"
        :disabled="rejected"
        @change="emit('decide', { level: Number(valueOf($event)) })"
      >
        <option v-for="each in DEEPEST" :key="each" :value="each">Level {{ each }}</option>
      </select>
      <input
        v-if="name !== undefined"
        class="name"
        aria-label="Table’s name"
        :value="name"
        :disabled="rejected"
        @input="emit('decide', { name: valueOf($event) })"
      />
    </div>
    <BlockPreview :markdown="writeBlock(block, decision)" />
  </li>
</template>

<style scoped>
.proposal {
  border-left-color: var(--accent);
  background: var(--surface-raised);
  scroll-margin: var(--space-7);
}

.rejected {
  border-left-color: var(--line-strong);
  background: none;
}

.proposal:focus-within {
  background: var(--accent-soft);
}

.choice {
  --control-height: 1.625rem;
  justify-content: space-between;
  font-size: var(--text-sm);
}

label {
  gap: var(--space-1);
  min-height: var(--control-height);
  color: var(--accent);
  font-weight: 600;
  white-space: nowrap;
  cursor: pointer;
}

.rejected label {
  color: var(--ink-faint);
}

select {
  padding-block: 0;
}

.name {
  width: 100%;
}
</style>
