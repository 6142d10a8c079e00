/** What matters here of a keyboard event. */
export interface KeyPress {
  /** The character that the layout gives, or a name such as `ArrowLeft`. */
  key: string
  /** The key's place, named as on an American keyboard. */
  code: string
  ctrlKey: boolean
  metaKey: boolean
  altKey: boolean
  shiftKey: boolean
  getModifierState(name: 'AltGraph'): boolean
}

export type KeyboardSystem = 'mac' | 'windows' | 'linux'

/**
 * Whether a press is the shortcut `keys`, such as `Mod-Shift-7`, on whatever layout it is made.
 * Letters and signs go by what the key gives, and digits by its place in the top row.
 */
export function matchesShortcut(press: KeyPress, keys: string, system: KeyboardSystem): boolean {
  const modifiers = keys.split(/-(?!$)/)
  const key = modifiers.pop() ?? ''
  const held = new Set(
    modifiers.map((name) => (name === 'Mod' ? (system === 'mac' ? 'Meta' : 'Ctrl') : name)),
  )
  // Some layouts need Shift for a sign that others have on a key of its own.
  const isSign = /^[^\p{L}\d]$/u.test(key)
  return (
    press.ctrlKey === held.has('Ctrl') &&
    press.metaKey === held.has('Meta') &&
    press.altKey === held.has('Alt') &&
    (isSign || press.shiftKey === held.has('Shift')) &&
    !isAltGr(press, key, system) &&
    isKey(press, key)
  )
}

/** Windows takes Ctrl+Alt for AltGr, on any key that has a third character. */
function isAltGr(press: KeyPress, key: string, system: KeyboardSystem): boolean {
  if (system === 'mac') return false
  if (press.getModifierState('AltGraph')) return true
  return system === 'windows' && press.ctrlKey && press.altKey && press.key !== key
}

function isKey(press: KeyPress, key: string): boolean {
  // Not the number pad, where Alt and digits type a character by its code.
  if (/^\d$/.test(key)) return press.code === `Digit${key}`
  const isOtherAlphabet = /^[^\P{L}\p{Script=Latin}]$/u.test(press.key)
  if (isOtherAlphabet) return press.code === `Key${key.toUpperCase()}`
  return press.key.toLowerCase() === key.toLowerCase()
}
