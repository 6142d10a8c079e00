<script setup lang="ts">
import type { Purchase } from '@core/character/sheet'
import { useSubject } from './subject'

defineProps<{ purchases: Purchase[] }>()

const subject = useSubject()
</script>

<template>
  <ul class="purchase-list" aria-label="Purchases">
    <li v-for="{ path, label, ratings, cost } in purchases" :key="path">
      <button type="button" :title="`Go to ${label}`" @click="subject.reveal(path)">
        <span class="truncated">{{ label }}</span>
        <span v-if="ratings" class="ratings faint-note">{{ ratings[0] }} → {{ ratings[1] }}</span>
        <span class="leader" />
        <b>{{ cost }}</b>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.purchase-list {
  columns: 13rem;
  column-gap: var(--space-5);
  font-variant-numeric: tabular-nums;
}

button {
  display: flex;
  align-items: baseline;
  gap: var(--space-2);
  width: 100%;
  padding: 2px 0;
}

button:hover {
  color: var(--accent);
}

.ratings {
  white-space: nowrap;
}

.leader {
  flex: 1;
  border-bottom: 1px dotted var(--line-strong);
}
</style>
