<script setup lang="ts">
import type { IndexEntry } from '@core/reference/model'
import PlaceLink from './PlaceLink.vue'

defineProps<{
  entry: IndexEntry
  /** The entry above, whose name need not be given again as the place. */
  under?: string
}>()
</script>

<template>
  <li class="index-line">
    <PlaceLink v-if="entry.places[0]" class="name" :place="entry.places[0]">
      {{ entry.name }}
    </PlaceLink>
    <span v-else class="name">{{ entry.name }}</span>
    <span v-if="entry.places.some(({ label }) => label !== under)" class="places faint-ink">
      <template v-for="(place, index) in entry.places" :key="index">
        <template v-if="entry.see">
          <i>see </i><PlaceLink :place>{{ entry.see }}</PlaceLink>
        </template>
        <template v-else>
          {{ index > 0 ? ' · ' : '' }}
          <PlaceLink :place>
            <component :is="place.defining ? 'b' : 'span'">{{ place.label }}</component>
          </PlaceLink>
        </template>
      </template>
    </span>
    <ul v-if="entry.subentries.length > 0" class="subentries">
      <IndexLine
        v-for="(subentry, index) in entry.subentries"
        :key="index"
        :entry="subentry"
        :under="entry.name"
      />
    </ul>
  </li>
</template>

<style scoped>
.index-line {
  padding-block: 0.15em;
  padding-inline: 1em 0;
  line-height: 1.3;
  text-indent: -1em;
  overflow-wrap: break-word;
}

/* Sub-entries at the top of a column seem to belong to nothing, so only a long run of them is cut. */
.index-line:not(:has(li:nth-child(9))) {
  break-inside: avoid;
}

.name {
  margin-inline-end: 0.5em;
  font-family: var(--font-text);
}

.places {
  font-size: 0.88em;
}

b {
  font-weight: 650;
}
</style>
