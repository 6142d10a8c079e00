import { onMac } from './shortcut-keys'

const NAMES: Record<string, string> = {
  ...(onMac ? { Mod: '⌘', Ctrl: '⌃', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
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
