<script setup lang="ts">
import type { TrackField } from '@core/character/sheet'
import { steppedTrack } from '@core/character/typed-numbers'
import { Minus, Pin, Plus } from '@lucide/vue'
import type { Gauge } from '@core/party/gauges'
import { showAmount } from '@core/rules/show-value'
import TrackBox from '../../build/fields/TrackBox.vue'
import { useMemberStore } from '../member-store'

const {
  id,
  gauge,
  pinned = undefined,
  owner,
} = defineProps<{
  /** The member whose track it is. */
  id: string
  gauge: TrackField & Partial<Gauge>
  /** The list entry that it belongs to. */
  owner?: string
  /** Given only while it can be pinned and unpinned. */
  pinned?: boolean
}>()
const emit = defineEmits<{ set: [path: string]; pin: [] }>()

const members = useMemberStore()

function set(current: number): void {
  const { path } = gauge
  emit('set', path)
  members.edit(id, [{ type: 'track', path, current }], {
    title: owner ? `${owner}: ${gauge.label}` : gauge.label,
    run: `${id} ${path}`,
  })
}
</script>

<template>
  <div class="gauge soft-note" :class="{ moved: gauge.moved }">
    <button
      v-if="pinned !== undefined"
      type="button"
      class="pin"
      :aria-label="`Always show ${gauge.label}`"
      title="Always show this track, for everyone"
      :aria-pressed="pinned"
      @click="emit('pin')"
    >
      <Pin aria-hidden="true" />
    </button>
    <span
      class="label truncated"
      :title="[gauge.label, gauge.description].filter(Boolean).join(': ')"
    >
      {{ gauge.label }}
    </span>
    <label v-if="gauge.isSwitch" class="figure switch"
      ><input
        type="checkbox"
        :aria-label="gauge.label"
        :checked="gauge.current > 0"
        @change="set(1 - gauge.current)"
    /></label>
    <template v-else>
      <span
        v-if="gauge.maximum"
        class="bar"
        :style="{
          '--filled': `${(100 * (gauge.current - gauge.minimum)) / (gauge.maximum - gauge.minimum)}%`,
        }"
      />
      <button
        type="button"
        tabindex="-1"
        :aria-label="`Lower ${gauge.label}`"
        :disabled="gauge.current <= gauge.minimum"
        @click="set(steppedTrack(gauge, -1))"
      >
        <Minus aria-hidden="true" />
      </button>
      <label class="figure">
        <TrackBox :aria-label="gauge.label" :track="gauge" @set="set" />
        <template v-if="gauge.maximum !== undefined"
          >/{{ showAmount(gauge.maximum, gauge.numberStyle) }}</template
        >
      </label>
      <button
        type="button"
        tabindex="-1"
        :aria-label="`Raise ${gauge.label}`"
        :disabled="gauge.current >= (gauge.maximum ?? Infinity)"
        @click="set(steppedTrack(gauge, 1))"
      >
        <Plus aria-hidden="true" />
      </button>
    </template>
  </div>
</template>

<style scoped>
.gauge {
  display: flex;
  align-items: center;
  height: 1.625rem;
  margin-inline: calc(-1 * var(--space-1));
  padding-left: var(--space-1);
  border-radius: var(--radius-sm);
}

.gauge:hover {
  background: var(--surface-hover);
}

.label {
  flex: auto;
}

/* This shrinks before a long label does. */
.bar {
  flex: 0 1000 2.5rem;
  height: 5px;
  margin-inline: var(--space-1);
  border-radius: 3px;
  background: linear-gradient(
    to right,
    var(--fill, var(--line-strong)) var(--filled),
    var(--surface-sunken) 0
  );
}

.moved {
  --fill: var(--accent);
  color: var(--ink);
}

.moved input {
  color: var(--accent);
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: var(--radius-sm);
  color: var(--ink-faint);
}

button:enabled:hover {
  background: var(--accent-soft);
  color: var(--accent);
}

button:disabled {
  opacity: 0.25;
}

.lucide {
  width: 0.8125rem;
  height: 0.8125rem;
}

.pin {
  margin-left: calc(-1 * var(--space-1));
}

.pin[aria-pressed='true'] .lucide {
  color: var(--accent);
  fill: currentColor;
}

.figure {
  display: flex;
  align-items: baseline;
  justify-content: center;
  min-width: 2.625rem;
  color: var(--ink-faint);
  font-variant-numeric: tabular-nums;
}

.switch {
  margin-right: 1.5rem;
}

.figure .track-box {
  min-height: 0;
  padding: 0 1px;
  border: 0;
  border-radius: 2px;
  outline-offset: 1px;
  background: none;
  font-size: var(--text-md);
  font-weight: 650;
  field-sizing: content;
}

@media (width < 36rem) {
  .bar {
    display: none;
  }
}
</style>
