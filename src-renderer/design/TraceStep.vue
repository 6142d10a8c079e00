<script setup lang="ts">
import type { Trace } from '@core/character/sheet'
import type { RulePosition } from '@core/common/diagnostic'
import { BookOpen, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import IconButton from './IconButton.vue'

const { trace, top } = defineProps<{ trace: Trace; top?: boolean }>()
const emit = defineEmits<{ passage: [passage: RulePosition] }>()

const unfolded = ref(top)
const parts = computed(() => trace.parts())
const working = computed(() => (trace.working === trace.value ? undefined : trace.working))
</script>

<template>
  <div class="step" :class="{ top }">
    <template v-if="!top">
      <IconButton
        v-if="parts.length > 0"
        class="fold"
        small
        :icon="ChevronRight"
        :label="`Working for ${trace.label}`"
        :aria-expanded="unfolded"
        @click="unfolded = !unfolded"
      />
      <span v-else class="leaf" />
    </template>
    <span class="label">
      {{ trace.label }}
      <span v-if="trace.ruling" class="ruling eyebrow">Ruling</span>
    </span>
    <span class="value">{{ trace.value }}</span>
    <IconButton
      v-if="trace.passage"
      class="passage"
      small
      :icon="BookOpen"
      :label="`Read the rule for ${trace.label}`"
      @click="emit('passage', trace.passage)"
    />
    <p v-if="working" class="working soft-note">{{ working }}</p>
  </div>
  <ul v-if="unfolded && parts.length > 0" class="parts" :class="{ first: top }">
    <li v-for="(part, index) in parts" :key="index">
      <TraceStep :trace="part" @passage="emit('passage', $event)" />
    </li>
  </ul>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: auto 1fr auto 1.625rem;
  align-items: center;
  min-height: 1.75rem;
}

.fold[aria-expanded='true'] {
  rotate: 90deg;
}

.step .fold[aria-expanded='true']:not(:hover) {
  background: none;
}

.leaf {
  width: 1.625rem;
  color: var(--line-strong);
  text-align: center;
}

.leaf::before {
  content: '•';
}

.label {
  grid-column: 2;
}

.value {
  max-width: 15rem;
  padding: 0 var(--space-2) 0 var(--space-4);
  font-weight: 650;
  font-variant-numeric: tabular-nums;
  text-align: end;
}

.top :is(.label, .value) {
  font: 600 var(--text-lg) / 1.3 var(--font-text);
}

.top .value {
  color: var(--accent);
}

.ruling {
  margin-left: var(--space-1);
  padding: 1px 0.35rem;
  border-radius: var(--radius-sm);
  background: var(--warning-soft);
  color: var(--warning);
}

.working {
  grid-column: 2 / -1;
  padding-bottom: var(--space-1);
  overflow-wrap: anywhere;
}

.parts {
  margin-left: 0.78rem;
  border-left: 1px solid var(--line);
}

.parts.first {
  margin: var(--space-1) 0 0;
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
  border-left: 0;
}
</style>
