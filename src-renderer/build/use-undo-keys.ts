import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { useCharacterStore } from '../character/character-store'
import { host } from '../host'

/** Undo and redo by key and by menu, for as long as the calling component is shown. */
export function useUndoKeys(): void {
  const characters = useCharacterStore()

  function run(command: 'undo' | 'redo'): void {
    // A note that is still being written in a form is not yet part of the character.
    if (document.activeElement?.matches('form input')) document.execCommand(command)
    else characters[command]()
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
