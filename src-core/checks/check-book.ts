import type { SourceFile } from '../book/model'
import { type Diagnostic, type Position, formatDiagnostic } from '../common/diagnostic'
import type { Rules } from '../rules/model'
import { runExamples } from '../actions/examples'
import { checkBuildable } from '../character/generate/can-be-built'
import { illegalExamples } from './illegal-examples'
import { lintBook } from './lint-book'

export interface BookCheck {
  diagnostics: Diagnostic[]
  examples: { passed: number; failed: number }
  /** Where the examples that passed stand. */
  passing: Position[]
}

/** Every check of a compiled book: its text, its rules, its examples, and whether it can be built. */
export function checkBook(rules: Rules, characters: SourceFile[]): BookCheck {
  // Without its base, most of what house rules name is unknown, and that is one mistake.
  const baseless = rules.book.diagnostics.filter(({ code }) => code === 'missing-base')
  if (baseless.length > 0)
    return { diagnostics: baseless, examples: { passed: 0, failed: 0 }, passing: [] }
  const { diagnostics: failures, passed, failed, passing } = runExamples(rules, characters)
  const all = [
    ...rules.book.diagnostics,
    ...rules.diagnostics,
    ...failures,
    ...illegalExamples(rules, characters).map(({ diagnostic }) => diagnostic),
    ...lintBook(rules),
    ...checkBuildable(rules),
  ]
  // A syntax error inside an example is both the rules' and the example's.
  const byText = new Map(all.map((found) => [formatDiagnostic(found), found]))
  return { diagnostics: [...byText.values()].sort(byPlace), examples: { passed, failed }, passing }
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  return a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column
}
