<script setup lang="ts">
import { noticesFor, withLastSeen } from '@core/character/facts'
import { History } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import { useCharacterStore } from '../character/character-store'
import BaseButton from '../design/BaseButton.vue'
import { counted } from '../design/counted'
import { useBuildStore } from './build-store'
import { usePlatform } from '../shell/platform'

const { book } = usePlatform()
const characters = useCharacterStore()
const build = useBuildStore()
const notices = shallowRef<ReturnType<typeof noticesFor>>([])
const expanded = shallowRef(false)

function acknowledge(): void {
  notices.value = []
  // An unchanged example or new character must not get a file by this alone.
  if (characters.file.path && !characters.file.isExample) characters.replace(withLastSeen)
  characters.seenUnder = book.rules
}

watch(
  () => book.rules,
  (rules) => {
    const { character, seenUnder } = characters
    if (!rules || !character) return
    notices.value = noticesFor(rules, seenUnder ? withLastSeen(seenUnder, character) : character)
    expanded.value = notices.value.length <= 3
  },
  { immediate: true },
)
</script>

<template>
  <section v-if="notices.length > 0" class="rule-changes" aria-label="Changes in the rules">
    <History aria-hidden="true" />
    <details class="grows" :open="expanded">
      <summary>
        The rules have changed under this character: {{ counted(notices.length, 'difference') }}.
        Nothing that you chose is lost.
      </summary>
      <ul>
        <li v-for="{ message, passage } in notices" :key="message">
          {{ message }}
          <button
            v-if="passage"
            type="button"
            class="text-link"
            @click="build.showPassage(passage)"
          >
            Read the rule
          </button>
        </li>
      </ul>
    </details>
    <BaseButton small @click="acknowledge">Got it</BaseButton>
  </section>
</template>

<style scoped>
.rule-changes {
  display: flex;
  align-items: start;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--warning-soft);
}

.rule-changes > .lucide {
  margin-top: 0.2rem;
  color: var(--warning);
}

summary {
  font-weight: 600;
}

ul {
  max-height: 9rem;
  padding-left: var(--space-4);
  overflow-y: auto;
}
</style>
