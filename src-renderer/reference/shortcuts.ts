import { referenceCommands, type ReferenceCommand } from '@core/host/reference-commands'

const commands = referenceCommands.flat()
const onMac = navigator.userAgent.includes('Macintosh')

/** A command's keys as they are shown. */
export function keysOf(command: ReferenceCommand): string {
  const keys = commands.find(({ id }) => id === command)?.keys ?? ''
  return keys.replace('CmdOrCtrl+', onMac ? '⌘' : 'Ctrl+').replace('Alt+', onMac ? '⌥' : 'Alt+')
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
