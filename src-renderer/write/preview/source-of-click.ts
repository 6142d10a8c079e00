import type { Text } from '@codemirror/state'

/** How much of the text after the click is looked for in the source, the longest first. */
const SAMPLE_LENGTHS = [32, 12, 4]

/** Where the text under a click is written, in the block that starts at `firstLine`. */
export function sourceOfClick(
  { clientX, clientY }: MouseEvent,
  doc: Text,
  firstLine: number,
): { line: number; column: number } {
  const caret = document.caretPositionFromPoint(clientX, clientY)
  const shown = caret?.offsetNode.nodeValue ?? ''
  const offset = caret?.offset ?? 0
  for (const length of SAMPLE_LENGTHS) {
    const start = Math.max(0, Math.min(offset, shown.length - length))
    const [sample = ''] = shown.slice(start, start + length).split('\n')
    for (let line = firstLine; sample && line <= doc.lines && doc.line(line).length > 0; line++) {
      const found = doc.line(line).text.indexOf(sample)
      if (found >= 0) return { line, column: found + offset - start + 1 }
    }
  }
  return { line: firstLine, column: 1 }
}
