/** Scripts in which a line may break between any two characters, each a full em wide. */
const UNSPACED = '\\u2e80-\\ud7af\\uf900-\\ufaff\\uff00-\\uffef'
const UNBREAKABLE = new RegExp(`[${UNSPACED}]|[^ \\n\\t${UNSPACED}]+`, 'g')
const FULL_WIDTH = 0x2000

const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code)
  if (/[ .,:;'!|()[\]fijltrI-]/.test(character)) return 0.3
  if (/[mwMW@%]/.test(character)) return 0.86
  return /[A-Z&#]/.test(character) ? 0.66 : 0.53
})

/** How wide text is, in ems. It errs on the wide side, so that what it lets in fits. */
export function emsOf(text: string): number {
  let ems = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    ems += ASCII_WIDTHS[code] ?? (code < FULL_WIDTH ? 0.68 : 1)
  }
  return ems
}

export function widestWord(text: string): number {
  return (text.match(UNBREAKABLE) ?? []).reduce((most, word) => Math.max(most, emsOf(word)), 0)
}

/** The most characters between two spaces. None is wider than an em. */
function longestRun(text: string): number {
  let longest = 0
  for (let from = 0; from < text.length;) {
    const space = text.indexOf(' ', from)
    const end = space < 0 ? text.length : space
    longest = Math.max(longest, end - from)
    from = end + 1
  }
  return longest
}

/** Cuts text inside each word that is wider than `ems`, which Typst would run past the margin. */
export function cutLongWords(text: string, ems: number): string[] {
  if (longestRun(text) <= ems) return [text]
  const pieces: string[] = []
  let from = 0
  for (const { 0: word, index } of text.matchAll(UNBREAKABLE)) {
    if (emsOf(word) <= ems) continue
    let width = 0
    for (const { 0: letter, index: offset } of word.matchAll(/\P{M}\p{M}*/gu)) {
      width += emsOf(letter)
      if (width <= Math.min(ems, 8) || offset === 0) continue
      pieces.push(text.slice(from, index + offset))
      from = index + offset
      width = emsOf(letter)
    }
  }
  return [...pieces, text.slice(from)]
}
