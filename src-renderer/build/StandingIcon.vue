<script setup lang="ts">
import { Circle, CircleCheck, CircleDashed, Lightbulb, Stamp, TriangleAlert } from '@lucide/vue'
import type { Standing } from './standing'

defineProps<{ standing: Standing }>()

const ICONS = {
  illegal: TriangleAlert,
  incomplete: CircleDashed,
  advice: Lightbulb,
  waived: Stamp,
  legal: CircleCheck,
  optional: Circle,
}
</script>

<template>
  <component
    :is="ICONS[standing]"
    class="standing-icon"
    :data-standing="standing"
    aria-hidden="true"
  />
</template>

<style>
.standing-icon {
  color: var(--standing);
}

[data-standing='illegal'] {
  --standing: var(--danger);
}

[data-standing='incomplete'] {
  --standing: var(--warning);
}

[data-standing='advice'] {
  --standing: var(--info);
}

[data-standing='waived'] {
  --standing: var(--secret);
}

[data-standing='optional'] {
  --standing: var(--ink-faint);
}

[data-standing='legal'] {
  --standing: var(--success);
}
</style>
