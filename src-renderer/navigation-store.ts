import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

export type Workspace = 'library' | 'read' | 'build' | 'print'

export interface PassageTarget {
  sectionId: string
  /** A line of the section's file. Without it, the heading is meant. */
  line?: number
}

export const useNavigationStore = defineStore('navigation', () => {
  const workspace = ref<Workspace>('library')
  /** The passage that Read has yet to go to. Read clears it on arrival. */
  const requestedPassage = shallowRef<PassageTarget>()

  function show(next: Workspace): void {
    workspace.value = next
  }

  function showPassage({ sectionId, line }: PassageTarget): void {
    requestedPassage.value = { sectionId, line }
    show('read')
  }

  return { workspace, requestedPassage, show, showPassage }
})
