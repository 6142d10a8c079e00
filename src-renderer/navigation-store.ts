import type { Position } from '@core/diagnostic'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

export type Workspace = 'library' | 'read' | 'build' | 'print' | 'write' | 'import' | 'play'

export interface PassageTarget {
  sectionId: string
  /** A line of the section's file. Without it, the heading is meant. */
  line?: number
  /** Words to highlight there. */
  words?: string[]
}

export const useNavigationStore = defineStore('navigation', () => {
  const workspace = ref<Workspace>('library')
  /** The passage that Read has yet to go to. Read clears it on arrival. */
  const requestedPassage = shallowRef<PassageTarget>()
  /** The place that Write has yet to go to. Write clears it on arrival. */
  const requestedSource = shallowRef<Position>()

  function show(next: Workspace): void {
    workspace.value = next
  }

  function showPassage({ sectionId, line, words }: PassageTarget): void {
    requestedPassage.value = { sectionId, line, words }
    show('read')
  }

  function showSource({ file, line, column }: Position): void {
    requestedSource.value = { file, line, column }
    show('write')
  }

  return { workspace, requestedPassage, requestedSource, showSource, show, showPassage }
})
