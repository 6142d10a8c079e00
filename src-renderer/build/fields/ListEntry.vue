<script setup lang="ts">
import type { Entry } from '@core/character/sheet'
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useSubject } from '../subject'
import IconButton from '../../design/IconButton.vue'
import TraitControl from '../dots/TraitControl.vue'
import { isCompact, isLeaf, isText } from '../sheet-fields'
import EntryPrice from './EntryPrice.vue'
import FieldList from './FieldList.vue'
import InlineFields from './InlineFields.vue'
import TextBox from './TextBox.vue'

const { entry } = defineProps<{
  entry: Entry
  /** Such as `Gear 2`. Unlike the entry's label, it does not change as she types. */
  place: string
  editable: boolean
}>()
const emit = defineEmits<{ remove: [path: string] }>()

const subject = useSubject()
const inline = computed(() => entry.fields.filter(isCompact))
const texts = computed(() => entry.fields.filter(isText))
const nested = computed(() => entry.fields.filter((field) => !isLeaf(field)))

function rename(name: string): void {
  subject.type({ type: 'answer', path: entry.name.path, answer: name || undefined })
}
</script>

<template>
  <div
    class="list-entry tight-stack"
    :class="{ nesting: nested.length + texts.length > 0 }"
    role="group"
    :aria-label="place"
  >
    <div class="line">
      <div class="fields wrapping-row">
        <div v-if="editable" class="name" :data-path="entry.name.path">
          <TextBox
            one-line
            placeholder="Name"
            :aria-label="`${place} name`"
            :value="String(entry.name.answer ?? '')"
            @type="rename"
          />
        </div>
        <h4 v-else class="name">{{ entry.label }}</h4>
        <InlineFields :fields="inline" :owner="place" />
        <TraitControl v-if="entry.trait" :field="entry.trait" :label="entry.label" />
        <EntryPrice v-if="entry.price" :price="entry.price" :label="entry.label" />
      </div>
      <IconButton
        v-if="editable"
        :icon="Trash2"
        :label="`Remove ${entry.label}`"
        @click="emit('remove', entry.path)"
      />
    </div>
    <InlineFields :fields="texts" :owner="place" />
    <FieldList v-if="nested.length > 0" :fields="nested" />
  </div>
</template>

<style scoped>
.nesting {
  padding: var(--space-3);
  border-radius: var(--radius-lg);
  background: var(--surface-panel);
}

.line {
  display: flex;
  gap: var(--space-1);
}

.fields {
  flex: 1;
  gap: var(--space-1) var(--space-3);
  min-width: 0;
}

.name {
  flex: 1 1 8rem;
}

.name > * {
  width: 100%;
}
</style>
