<script setup lang="ts">
import { SpellCheck, X } from '@lucide/vue'
import BaseButton from '../../design/BaseButton.vue'
import BasePopover from '../../design/BasePopover.vue'
import BaseSwitch from '../../design/BaseSwitch.vue'
import IconButton from '../../design/IconButton.vue'
import { useSpellingStore } from './spelling-store'

const spelling = useSpellingStore()
</script>

<template>
  <BasePopover side="top" align="end">
    <template #trigger>
      <BaseButton variant="quiet" small :icon="SpellCheck"
        >Spelling {{ spelling.isActive ? 'on' : 'off' }}</BaseButton
      >
    </template>
    <div class="spelling-settings tight-stack">
      <BaseSwitch v-model="spelling.enabled" label="Check spelling" />
      <p v-if="spelling.isEnglish" class="soft-note">
        Right-click an underlined word, or press F7, to correct it or to add it to your words. The
        names that the book defines are known already.
      </p>
      <p v-else class="soft-note">
        Only English is checked, and this book seems to be in another language. If it is English,
        put “language: en” among the settings in book.md.
      </p>
      <h2 v-if="spelling.personalWords.length > 0" class="eyebrow">My words</h2>
      <ul class="words">
        <li v-for="(word, index) in spelling.personalWords" :key="word" class="spread-row">
          {{ word }}
          <IconButton
            small
            :icon="X"
            :label="`Forget ${word}`"
            @click="spelling.personalWords.splice(index, 1)"
          />
        </li>
      </ul>
    </div>
  </BasePopover>
</template>

<style scoped>
.spelling-settings {
  width: 18rem;
}
</style>
