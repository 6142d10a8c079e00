<script setup lang="ts">
import { hoverCardOf } from '@core/reference/links/hover-card'
import { onKeyStroke, useEventListener } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { linkedPassage } from './linked-passage'
import { useReferenceStore } from './reference-store'

const OPEN_DELAY_MS = 300
/** Time to cross from the link to its card. */
const CLOSE_DELAY_MS = 150

const reference = useReferenceStore()
const popover = useTemplateRef('popover')
const link = shallowRef<HTMLElement>()
let timer: ReturnType<typeof setTimeout> | undefined

const card = computed(() => {
  const passage = link.value && linkedPassage(link.value)
  return passage && reference.book && hoverCardOf(reference.book, passage)
})

function showFor(target: EventTarget | null, delay = 0): void {
  clearTimeout(timer)
  const element = target instanceof Element ? target : undefined
  if (element && popover.value?.contains(element)) return
  const next = element?.closest<HTMLElement>('a[href^="#"]') ?? undefined
  const wait = next ? delay : Math.min(delay, CLOSE_DELAY_MS)
  timer = setTimeout(() => (link.value = next?.isConnected ? next : undefined), wait)
}

useEventListener('mouseover', ({ target }) => showFor(target, OPEN_DELAY_MS))
useEventListener('focusin', ({ target }) => {
  showFor((target as Element).matches(':focus-visible') ? target : null)
})
useEventListener(['click', 'focusout', 'wheel'], () => showFor(null), { passive: true })
onKeyStroke('Escape', () => showFor(null))

watch(
  link,
  (source, before) => {
    before?.removeAttribute('aria-describedby')
    popover.value?.hidePopover()
    if (!source || !card.value) return
    source.setAttribute('aria-describedby', 'hover-card')
    popover.value?.showPopover({ source })
  },
  { flush: 'post' },
)
</script>

<!-- One card serves every link into the book, in any workspace. -->
<template>
  <div id="hover-card" ref="popover" class="floating" dir="auto" popover="manual" role="tooltip">
    <template v-if="card">
      <p class="trail truncated faint-ink">{{ card.breadcrumb.join(' › ') }}</p>
      <h3>{{ card.title }}</h3>
      <p v-if="card.kind === 'row' && card.scores.length > 0" class="card-scores">
        <span v-for="{ label, text } in card.scores" :key="label"
          ><b>{{ label }}</b> {{ text }}</span
        >
      </p>
      <dl v-if="card.kind === 'row'">
        <template v-for="({ label, text }, index) in card.fields" :key="index">
          <dt v-if="label">{{ label }}</dt>
          <dd :class="{ wide: !label }">{{ text }}</dd>
        </template>
      </dl>
      <p v-else class="text">{{ card.text }}</p>
    </template>
  </div>
</template>

<style scoped>
#hover-card {
  inset: auto;
  width: 25rem;
  max-height: 45vh;
  margin: var(--space-1) 0;
  padding: var(--space-3) var(--space-4);
  color: var(--ink);
  overflow-wrap: anywhere;
  position-area: bottom span-all;
  position-try-fallbacks: flip-block;
}

.trail {
  font-size: var(--text-xs);
}

h3 {
  margin: 2px 0 var(--space-1);
  color: var(--accent);
  font-size: var(--text-lg);
}

.text {
  font: calc(var(--text-md) * var(--text-scale)) / 1.5 var(--font-text);
  white-space: pre-line;
}

dl {
  display: grid;
  grid-template-columns: fit-content(40%) 1fr;
  gap: 2px var(--space-3);
}

dt {
  color: var(--accent);
  font-weight: 620;
}

.wide {
  grid-column: 1 / -1;
}
</style>
