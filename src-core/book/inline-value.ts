import type { InlineValue } from './model'

const VALUE = /^((?!\p{Ll})\p{L}[\p{L}\p{M}\p{N} '’-]*)?=(?![=>])(.+)$/u
const NUMBER_START = /^[-−+(]?\d/
/** Obsidian's Dataview also opens with `=`, but no formula of ours has these. */
export const DATAVIEW_QUERY = /\bthis\.[a-z]|\[\[[^\]]*\]\]\.|\bdate\((?:today|now)\)/

/** Splits `Bonus points = 15` or `= Bonus points`. Ordinary code gives `undefined`. */
export function parseInlineValue(code: string): Pick<InlineValue, 'name' | 'formula'> | undefined {
  if (!code.includes('=')) return undefined
  const [, name, formula] = VALUE.exec(code.trim().replace(/\s/g, ' ')) ?? []
  if (formula === undefined) return undefined
  if (name === undefined && DATAVIEW_QUERY.test(formula)) return undefined
  if (name === undefined) return { formula: formula.trim() }
  // Settings such as `PATH=/usr/bin` are typed without spaces.
  const spaced = name.includes(' ') || formula.startsWith(' ')
  if (!spaced && !NUMBER_START.test(formula)) return undefined
  return { name: name.trim().replace(/ +/g, ' '), formula: formula.trim() }
}
