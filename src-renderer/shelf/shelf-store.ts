import { defineStore } from 'pinia'
import { ref } from 'vue'

/** Which of the dialogs that start and send books is open. */
export const useShelfStore = defineStore('shelf', () => ({
  startingBook: ref(false),
  /** The location of the book that is being shared. */
  sharing: ref<string>(),
}))
