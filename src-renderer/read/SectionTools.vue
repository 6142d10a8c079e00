<script setup lang="ts">
import type { Section } from '@core/book/model'
import { CornerDownRight } from '@lucide/vue'
import BaseButton from '../design/BaseButton.vue'
import BasePopover from '../design/BasePopover.vue'
import { counted } from '../design/counted'
import { useNavigationStore } from '../shell/navigation-store'
import PinButton from './pins/PinButton.vue'
import { useAnswer } from '../book/use-answer'

const { section } = defineProps<{ section: Section }>()

const navigation = useNavigationStore()
const backlinks = useAnswer((reference) => reference.backlinks(section.id))
</script>

<!-- It floats beside the heading, so that the text does not move when the answer comes. -->
<template>
  <div class="section-tools" data-aside>
    <BasePopover v-if="backlinks?.length" align="end">
      <template #trigger>
        <BaseButton
          small
          variant="quiet"
          :icon="CornerDownRight"
          :aria-label="`${counted(backlinks.length, 'reference')} to ${section.title}`"
          title="What refers to this section"
        >
          {{ backlinks.length }}
        </BaseButton>
      </template>
      <template #default="{ close }">
        <h3 class="eyebrow">What refers to {{ section.title }}</h3>
        <ul class="backlinks">
          <li v-for="backlink in backlinks" :key="backlink.sectionId">
            <button
              class="list-button"
              type="button"
              @click="(close(), navigation.showPassage(backlink))"
            >
              {{ backlink.title }}
              <small class="faint-ink">{{ backlink.breadcrumb.join(' › ') }}</small>
            </button>
          </li>
        </ul>
      </template>
    </BasePopover>
    <PinButton :target="section" />
  </div>
</template>

<style scoped>
.section-tools {
  position: absolute;
  inset-inline-end: 0;
  display: flex;
  align-self: anchor-center;
  position-anchor: --section-heading;
}

.backlinks {
  margin: var(--space-1) calc(-1 * var(--space-2)) 0;
}

.backlinks button {
  width: 100%;
  font-weight: 560;
}

small {
  margin-inline-start: var(--space-1);
  font-weight: 400;
}
</style>
