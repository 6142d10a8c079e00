import { matchesShortcut, type KeyboardSystem } from '@core/host/shortcut'

const { userAgent = '' } = globalThis.navigator ?? {}
const system: KeyboardSystem = userAgent.includes('Macintosh')
  ? 'mac'
  : userAgent.includes('Windows')
    ? 'windows'
    : 'linux'

export const onMac = system === 'mac'

export const TEXT_BOX = 'input:not([type=checkbox], [type=radio]), textarea'

/** Whether a key press is one of these shortcuts. None is, if it belongs to the text being typed. */
export function isShortcut(event: KeyboardEvent, ...shortcuts: string[]): boolean {
  return !isOptionInText(event) && shortcuts.some((keys) => matchesShortcut(event, keys, system))
}

/** On a Mac, Option types characters, and moves by words and paragraphs. */
function isOptionInText({ altKey, metaKey, ctrlKey, target }: KeyboardEvent): boolean {
  if (!onMac || !altKey || metaKey || ctrlKey || !(target instanceof HTMLElement)) return false
  return target.isContentEditable || target.matches(TEXT_BOX)
}
