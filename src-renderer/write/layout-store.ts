import { useLocalStorage, useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'

export type Side = 'chapters' | 'outline' | 'find'

/** Which of the workspace's panes are shown. */
export const useLayoutStore = defineStore('write-layout', () => {
  const side = ref<Side>()
  const hasRoom = useMediaQuery('(width >= 700px)')
  watch(hasRoom, (room) => (side.value = room ? 'chapters' : undefined), { immediate: true })

  const usualPreview = useLocalStorage('write-preview', 'text')
  /** In a narrow window the text has all the width, unless she asks for a preview there. */
  const narrowPreview = ref('off')
  const preview = (): typeof narrowPreview => (hasRoom.value ? usualPreview : narrowPreview)

  return {
    side,
    hasRoom,
    /** The `value` of one of `previewModes`. */
    preview: computed({ get: () => preview().value, set: (mode) => (preview().value = mode) }),
    historyOpen: ref(false),
  }
})
