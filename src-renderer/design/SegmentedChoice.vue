<script setup lang="ts" generic="Value extends string | boolean">
import { useId } from 'vue'

defineProps<{ label: string; options: { value: Value; label: string }[] }>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option.label">
      <input v-model="chosen" type="radio" :name :value="option.value" />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  height: var(--control-height);
  padding: 2px;
  border-radius: var(--radius-md);
  background: var(--surface-sunken);
}

label {
  position: relative;
  display: flex;
  align-items: center;
  padding: 0 var(--space-3);
  border-radius: calc(var(--radius-md) - 2px);
  color: var(--ink-soft);
  font-weight: 560;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  outline-offset: 0;
  appearance: none;
  cursor: pointer;
}

label:has(:checked) {
  background: var(--surface-raised);
  color: var(--ink);
  box-shadow: var(--shadow-sm);
}
</style>
