import { nextTick, ref, watch, type Ref } from 'vue'

interface Draft {
  text: Ref<string>
  onInput(event: Event): void
}

/**
 * The text of a box that stores each key at once. What is stored may be trimmed or clamped, and
 * must not replace the text while it is being typed; any other change, such as an undo, is shown.
 */
export function useDraft(stored: () => string, store: (typed: string) => void): Draft {
  const text = ref(stored())
  let storing = false

  function settle(): void {
    if (!storing) text.value = stored()
  }

  function onInput(event: Event): void {
    text.value = (event.target as HTMLInputElement).value
    storing = true
    store(text.value)
    void nextTick(() => (storing = false))
  }

  watch(stored, settle)
  return { text, onInput }
}
