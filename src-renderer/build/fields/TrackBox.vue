<script setup lang="ts">
import type { TrackField } from '@core/character/sheet'
import { readTrackEntry, steppedTrack } from '@core/character/typed-numbers'
import { showAmount } from '@core/rules/show-value'
import { ref } from 'vue'
import { useNoticeStore } from '../../shell/notice-store'

const { track, eager = false } = defineProps<{
  track: TrackField
  /** Sets the track at each key, and not only when the typing is done. */
  eager?: boolean
}>()
const emit = defineEmits<{ set: [current: number] }>()

const notices = useNoticeStore()
/** `from` is where the track stood at the first key, which is what `-5` is taken from. */
const draft = ref<{ text: string; from: number }>()

function set(current: number): void {
  if (current !== track.current) emit('set', current)
}

function onInput(event: Event): void {
  const text = (event.target as HTMLInputElement).value
  const from = draft.value?.from ?? track.current
  draft.value = { text, from }
  const entry = readTrackEntry(text, { ...track, current: from })
  // The 2 of "2.5" must not stay when the rest is refused.
  if (eager) set(typeof entry === 'string' ? from : entry)
}

function finish(): void {
  if (!draft.value) return
  const { text, from } = draft.value
  draft.value = undefined
  const entry = readTrackEntry(text, { ...track, current: from })
  if (typeof entry !== 'string') {
    if (!eager) set(entry)
  } else if (text.trim() !== '')
    notices.show(`${entry} It stays at ${showAmount(from, track.numberStyle)}.`)
}

function step(change: number): void {
  draft.value = undefined
  set(steppedTrack(track, change))
}
</script>

<!-- A number box would drop the plus of "+5", and so could not tell it from 5. -->
<template>
  <input
    type="text"
    role="spinbutton"
    class="track-box"
    autocomplete="off"
    :title="track.minimum < 0 ? undefined : 'Type a number, or a change such as -5 or +2'"
    :value="draft?.text ?? showAmount(track.current, track.numberStyle)"
    :aria-valuenow="track.current"
    :aria-valuemin="track.minimum"
    :aria-valuemax="track.maximum"
    @focus="($event.target as HTMLInputElement).select()"
    @input="onInput"
    @blur="finish"
    @keydown.enter="finish"
    @keydown.up.exact.prevent="step(1)"
    @keydown.down.exact.prevent="step(-1)"
  />
</template>
