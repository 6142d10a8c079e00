export const onMac = navigator.userAgent.includes('Macintosh')

const NAMES: Record<string, string> = {
  ...(onMac ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}

/** A shortcut such as `Mod-Shift-l`, as this system writes it. */
export function keyLabel(keys: string): string {
  const names = keys
    .split('-')
    .map((key) => NAMES[key] ?? (key.length > 1 ? key : key.toUpperCase()))
  return names.join(onMac ? '' : '+')
}
