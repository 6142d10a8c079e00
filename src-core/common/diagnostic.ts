/** A place in a book. `file` is relative to the book, with forward slashes; both counts start at 1. */
export interface Position {
  file: string
  line: number
  column: number
}

/** An author's mistake. The message gives the cause and the remedy. */
export interface Diagnostic extends Position {
  severity: 'error' | 'warning'
  code: string
  message: string
}

/** The position alone, of something that has one. */
export function positionOf({ file, line, column }: Position): Position {
  return { file, line, column }
}

export function diagnostic(
  severity: Diagnostic['severity'],
  code: string,
  message: string,
  { file, line, column }: Position,
): Diagnostic {
  return { severity, code, message, file, line, column }
}

export function formatDiagnostic(found: Diagnostic): string {
  const { file, line, column, severity, code, message } = found
  return `${file}:${line}:${column} ${severity} ${code}: ${message}`
}

/** The same for every position on one line of one file. */
export function lineKey({ file, line }: Pick<Position, 'file' | 'line'>): string {
  return `${file}:${line}`
}

/** Where a rule stands in the book, and the section whose prose it implements. */
export interface RulePosition extends Position {
  sectionId: string
}
