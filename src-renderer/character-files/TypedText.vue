<script setup lang="ts">
import type { TypedField } from '@core/publish/sheet/model'

defineProps<{ field: TypedField }>()
</script>

<template>
  <p>
    <strong>{{ field.label }}</strong>
    <del v-if="field.printed">{{ field.printed }}</del>
    <ins>{{ field.typed || '(cleared)' }}</ins>
  </p>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

del,
ins {
  margin-left: var(--space-2);
}

ins {
  text-decoration: none;
}

del + ins::before {
  content: '→';
  margin-right: var(--space-2);
}
</style>
