<script setup lang="ts">
import type { BookPlace } from '@core/reference/model'
import { computed } from 'vue'
import { useBookLookup } from '../../book/book-lookup'
import { useNavigationStore } from '../../shell/navigation-store'

const { place } = defineProps<{ place: BookPlace }>()

const lookup = useBookLookup()
const navigation = useNavigationStore()
const line = computed(() =>
  lookup.sections.get(place.sectionId)?.line === place.line ? undefined : place.line,
)
</script>

<template>
  <a
    :href="`#${place.sectionId}`"
    :data-target-line="line"
    @click.prevent="navigation.showPassage({ sectionId: place.sectionId, line })"
    ><slot
  /></a>
</template>

<style scoped>
a {
  color: inherit;
  text-decoration: none;
}

a:hover {
  color: var(--accent);
  text-decoration: underline;
}
</style>
