<script setup lang="ts">
import { countOpenLines } from '@core/party/hidden-lines'
import type { LogLine } from '@core/party/model'
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import BaseButton from '../../design/BaseButton.vue'
import ChangeText from './ChangeText.vue'
import DiceFaces from './DiceFaces.vue'

const { lines, names } = defineProps<{ lines: LogLine[]; names: Record<string, string> }>()
const revealed = defineModel<boolean>('revealed', { required: true })

const openCount = computed(() => countOpenLines(lines))
/** One character's answers in a row share a line. */
const shown = computed(() => {
  const result: (LogLine & { isHidden: boolean })[] = []
  for (const [index, line] of lines
    .slice(0, revealed.value ? undefined : openCount.value)
    .entries()) {
    const last = result.at(-1)
    if (line.kind !== 'answer' || last?.kind !== 'answer' || last.whose !== line.whose)
      result.push({ ...line, isHidden: index >= openCount.value })
    else result.splice(-1, 1, { ...last, text: `${last.text} · ${line.label}: ${line.text}` })
  }
  return result
})
</script>

<template>
  <div class="log-lines stack">
    <template v-for="(line, index) in shown" :key="index">
      <h4 v-if="line.whose && line.whose !== shown[index - 1]?.whose" class="eyebrow">
        {{ names[line.whose] ?? line.whose }}
      </h4>
      <div :class="[line.kind, { secret: line.isHidden }]">
        <template v-if="line.kind === 'roll'">
          <p class="headline">
            <span>{{ line.label }}</span> <b>{{ line.result }}</b>
          </p>
          <p class="field-description">
            {{ line.working
            }}{{
              line.modifier
                ? `, ${line.modifier > 0 ? '+' : '−'}${Math.abs(line.modifier)} dice`
                : ''
            }}
          </p>
          <DiceFaces :faces="line.faces" :scores="line.scores" />
        </template>
        <ChangeText v-else-if="line.kind === 'change'" :change="line" />
        <template v-else-if="line.kind === 'answer'">{{ line.label }}: {{ line.text }}</template>
        <template v-else-if="line.kind === 'waiver'">
          The GM overrode {{ line.label }}: <q>{{ line.note }}</q>
        </template>
        <template v-else>{{ line.text }}</template>
      </div>
    </template>
    <BaseButton
      v-if="openCount < lines.length"
      small
      class="reveal"
      :icon="revealed ? EyeOff : Eye"
      @click="revealed = !revealed"
    >
      {{ revealed ? 'Hide the roll' : 'Reveal the hidden roll' }}
    </BaseButton>
  </div>
</template>

<style scoped>
.log-lines {
  gap: 2px;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

h4:not(:first-child) {
  margin-top: var(--space-1);
}

.headline {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
  font-size: var(--text-md);
}

.answer {
  color: var(--ink-soft);
}

.say {
  font: italic var(--text-md) / 1.35 var(--font-text);
}

.waiver {
  color: var(--warning);
}

.secret {
  padding-left: var(--space-2);
  border-left: 2px solid var(--secret);
}

.reveal {
  justify-self: start;
  margin-top: var(--space-1);
  color: var(--secret);
}
</style>
