import type { Position } from '@core/common/diagnostic'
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

/** The manual, while it is read in place of the user's own book. */
export interface Visit {
  /** The title of her book, if one was open, and the workspace that she left. */
  ownTitle?: string
  from: Workspace
  /** Opens her book again. */
  end(): Promise<void>
}

export const useNavigationStore = defineStore('navigation', () => {
  const workspace = ref<Workspace>('library')
  /** The passage that Read has yet to go to. Read clears it on arrival. */
  const requestedPassage = shallowRef<PassageTarget>()
  /** The place that Write has yet to go to. Write clears it on arrival. */
  const requestedSource = shallowRef<Position>()

  const visit = shallowRef<Visit>()
  let wanted = workspace.value

  /** The manual is only for reading, so any other workspace first goes back to her book. */
  function show(next: Workspace): void {
    wanted = next
    if (!visit.value || next === 'read') workspace.value = next
    else void visit.value.end().then(() => (workspace.value = wanted))
  }

  function showPassage({ sectionId, line, words }: PassageTarget): void {
    requestedPassage.value = { sectionId, line, words }
    show('read')
  }

  function showSource({ file, line, column }: Position): void {
    requestedSource.value = { file, line, column }
    show('write')
  }

  return { workspace, requestedPassage, requestedSource, visit, showSource, show, showPassage }
})
