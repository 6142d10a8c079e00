<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <span class="cover">
    <span class="frame">
      <span class="name">{{ title }}</span>
      <span class="ornament" aria-hidden="true"><i /><i /><i /></span>
    </span>
  </span>
</template>

<style scoped>
.cover {
  --gilt: #f3e5c4;
  display: grid;
  width: 10rem;
  height: 14rem;
  padding: 0.7rem 0.7rem 0.7rem 1.3rem;
  border-radius: 3px 8px 8px 3px;
  background:
    linear-gradient(90deg, #0004, #fff2 0.3rem, #0003 0.6rem, transparent 0.8rem),
    radial-gradient(circle at 30% 10%, #fff2, transparent 70%),
    linear-gradient(transparent 40%, #0004), var(--accent-deep);
  box-shadow:
    0 1px 2px #0004,
    0 8px 18px -6px #0007;
  color: var(--gilt);
}

.frame {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-3);
  padding: 0 var(--space-1) var(--space-5);
  overflow: hidden;
  border: 3px double color-mix(in srgb, var(--gilt) 50%, transparent);
}

.name {
  font: 600 1.15rem / 1.15 var(--font-text);
  overflow-wrap: anywhere;
  text-align: center;
  text-wrap: balance;
}

.ornament {
  display: flex;
  gap: 0.3rem;
}

i {
  width: 0.45rem;
  height: 0.45rem;
  border: 1px solid;
  border-radius: 50%;
}

i:not(:last-child) {
  background: currentcolor;
}
</style>
