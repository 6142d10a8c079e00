import type { RulePosition } from '../common/diagnostic'

/** A line of rules with the lines that continue it, and where its first character stands. */
export interface SourceLine {
  text: string
  at: RulePosition
  /** The column at which its later lines start. */
  margin: number
}

export function passageAt({ text, at, margin }: SourceLine, offset: number): RulePosition {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1
  if (lineStart === 0) return { ...at, column: at.column + offset }
  const linesAbove = text.slice(0, lineStart).split('\n').length - 1
  return { ...at, line: at.line + linesAbove, column: margin + offset - lineStart }
}
