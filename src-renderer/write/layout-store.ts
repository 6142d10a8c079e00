import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'

export type Side = 'chapters' | 'outline' | 'find'

/** Which of the workspace's panes are shown. */
export const useLayoutStore = defineStore('write-layout', () => ({
  side: ref<Side | undefined>(window.innerWidth < 700 ? undefined : 'chapters'),
  /** The `value` of one of `previewModes`. */
  preview: useLocalStorage('write-preview', 'text'),
  historyOpen: ref(false),
}))
