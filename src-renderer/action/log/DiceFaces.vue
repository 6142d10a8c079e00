<script setup lang="ts">
defineProps<{ faces: number[]; scores?: number[] }>()
</script>

<template>
  <ol class="dice-faces" aria-label="Dice">
    <li
      v-for="(face, index) in faces"
      :key="index"
      :data-worth="scores && Math.sign(scores[index] ?? 0)"
      :title="scores && `Counts ${scores[index]}`"
    >
      {{ face }}
    </li>
  </ol>
</template>

<style scoped>
.dice-faces {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  margin-block: 3px;
}

li {
  min-width: 1.5rem;
  padding-inline: 2px;
  border: 1px solid var(--line-strong);
  border-radius: 5px;
  background: var(--surface-raised);
  font: 600 var(--text-sm) / 1.375rem var(--font-ui);
  text-align: center;
}

[data-worth='0'] {
  color: var(--ink-faint);
  font-weight: 400;
}

[data-worth='1'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

[data-worth='-1'] {
  border-color: var(--danger);
  color: var(--danger);
}
</style>
