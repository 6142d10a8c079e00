import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { host } from './host'

/**
 * Undo and redo by key and by menu, for as long as the calling component is shown. The text boxes
 * that match `ownHistory` are no part of `history`, and undo their own typing.
 */
export function useUndoKeys(history: { undo(): void; redo(): void }, ownHistory: string): void {
  function run(command: 'undo' | 'redo'): void {
    if (document.activeElement?.matches(ownHistory)) document.execCommand(command)
    else history[command]()
  }

  useEventListener(window, 'keydown', (event) => {
    const key = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return
    // Keeps the menu's shortcut, and the text box's own undo, from acting as well.
    event.preventDefault()
    run(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  })
  onScopeDispose(
    host.on('menuCommand', (command) => {
      if (command === 'undo' || command === 'redo') run(command)
    }),
  )
}
