import { useLocalStorage, useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'

export type Side = 'chapters' | 'outline' | 'find'

/** Which of the workspace's panes are shown. */
export const useLayoutStore = defineStore('write-layout', () => {
  const side = ref<Side>()
  const hasRoom = useMediaQuery('(width >= 700px)')
  watch(hasRoom, (room) => (side.value = room ? 'chapters' : undefined), { immediate: true })

  return {
    side,
    /** The `value` of one of `previewModes`. */
    preview: useLocalStorage('write-preview', 'text'),
    historyOpen: ref(false),
  }
})
