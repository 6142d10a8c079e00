import { referenceCommands, type ReferenceCommand } from '@core/host/reference-commands'
import { keyLabel, onMac } from '../design/key-label'

const commands = referenceCommands.flat()

/** A command's keys as they are shown. */
export function keysOf(command: ReferenceCommand): string {
  const keys = commands.find(({ id }) => id === command)?.keys ?? ''
  return keyLabel(keys.replace('CmdOrCtrl', 'Mod').replaceAll('+', '-'))
}

export function commandOf(event: KeyboardEvent): ReferenceCommand | undefined {
  const pressed = [
    (onMac ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
    event.key.toUpperCase(),
  ]
  return commands.find(({ keys }) => keys === pressed.filter(Boolean).join('+'))?.id
}
