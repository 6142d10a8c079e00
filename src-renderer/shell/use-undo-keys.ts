import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { isShortcut, TEXT_BOX } from './shortcut-keys'

interface History {
  undo(): void
  redo(): void
}

let shown: { history: History; ownHistory: string } | undefined

/**
 * Undo and redo go to `history` for as long as the calling component is shown. The text boxes that
 * match `ownHistory` are no part of it, and undo their own typing, as do all outside the workspace.
 */
export function useUndoKeys(history: History, ownHistory = TEXT_BOX): void {
  const mine = { history, ownHistory }
  shown = mine
  onScopeDispose(() => {
    if (shown === mine) shown = undefined
  })
}

export function runUndoCommand(command: keyof History): void {
  const focused = document.activeElement
  const outside = `:is(${TEXT_BOX}):not(main *)`
  if (shown && !focused?.matches(`${outside}, ${shown.ownHistory}`)) shown.history[command]()
  else document.execCommand(command)
}

/** Call it once, from the app's root component. */
export function listenForUndoKeys(): void {
  useEventListener(window, 'keydown', (event) => {
    const isRedo = isShortcut(event, 'Mod-Shift-z', 'Mod-y')
    if (!isRedo && !isShortcut(event, 'Mod-z')) return
    // Keeps the menu's shortcut, and the text box's own undo, from acting as well.
    event.preventDefault()
    runUndoCommand(isRedo ? 'redo' : 'undo')
  })
}
