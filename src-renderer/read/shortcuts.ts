import { referenceCommands, type ReferenceCommand } from '@core/host/reference-commands'
import { keyLabel } from '../shell/key-label'
import { isShortcut, onMac } from '../shell/shortcut-keys'

const commands = referenceCommands(onMac).flat()

/** A command's keys as they are shown. */
export function keysOf(command: ReferenceCommand): string {
  return keyLabel(commands.find(({ id }) => id === command)?.keys[0] ?? '')
}

export function commandOf(event: KeyboardEvent): ReferenceCommand | undefined {
  return commands.find(({ keys }) => isShortcut(event, ...keys))?.id
}
