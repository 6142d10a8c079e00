import type { SourceFile } from '../book/model'
import type { Diagnostic } from '../diagnostic'
import { baseOf } from '../layers/model'
import { didYouMean, foldName } from '../names'
import { refuseMisplaced } from '../rules/declare/declare-blocks'
import { Mistake, attempt, refuse } from '../rules/mistake'
import type { Rules } from '../rules/model'
import { Evaluation } from '../rules/run/evaluation'
import { holds } from '../rules/run/value'
import { type Expression, type Statement, nameIn } from '../rules/syntax/ast'
import { UserError } from '../user-error'
import { added, checked, given, knownValue } from './example-steps'
import { traceFormula } from './explain/trace'
import { CHARACTER_EXTENSION, parseCharacter } from './file-format'
import { followRenames } from './follow-renames'
import type { Character } from './model'
import { newCharacter } from './new-character'
import { findProblems, statusOf } from './problems/find-problems'

export interface ExampleResults {
  passed: number
  failed: number
  /** One for each example that failed, at the line where it did. */
  diagnostics: Diagnostic[]
}

const STATUSES = ['legal', 'incomplete', 'illegal']

/** Runs the book's `example` blocks. `characters` are the files that they may start from. */
export function runExamples(rules: Rules, characters: SourceFile[]): ExampleResults {
  // An example's mistakes are its own failure, and must not count against the compiled rules.
  const scratch = { ...rules, diagnostics: [] }
  const outcomes = rules.examples.map((example) =>
    attempt<Diagnostic[]>(
      () => {
        run(scratch, example, characters)
        return []
      },
      ({ severity, code, message, file, line, column }) => [
        { severity, code, message, file, line, column },
      ],
    ),
  )
  // A base's example that house rules contradict is out of date, not wrong.
  const diagnostics = rules.examples.flatMap(({ at }, index) =>
    baseOf(rules.book.layers?.bases, at.file) ? [] : (outcomes[index] ?? []),
  )
  return {
    passed: outcomes.filter((faults) => faults.length === 0).length,
    failed: diagnostics.length,
    diagnostics,
  }
}

function run(rules: Rules, example: Statement, files: SourceFile[]): void {
  const [lost] = rules.lost.filter(
    ({ outermost, fault }) =>
      outermost === example.text && fault.sectionId === example.at.sectionId,
  )
  if (lost) throw new Mistake(lost.fault)
  if (!example.children.some(({ verb }) => verb.startsWith('expect'))) {
    refuse(
      'empty-example',
      'This example checks nothing. Indent an "expect" line under it.',
      example.at,
    )
  }
  let character = newCharacter(rules)
  for (const line of example.children) {
    const [subject] = line.subjects
    if (!subject) refuseMisplaced(line, example)
    else if (line.verb === 'given character') character = opened(rules, subject, files)
    else if (line.verb === 'given') character = given(rules, character, line)
    else if (line.verb === 'add') character = added(rules, character, line)
    else if (line.verb.startsWith('expect')) expect(new Evaluation(rules, character), line, subject)
    else refuseMisplaced(line, example)
  }
}

function opened(rules: Rules, subject: Expression, files: SourceFile[]): Character {
  const stem = (path: string): string => path.replace(/^.*\//, '').replace(CHARACTER_EXTENSION, '')
  const name = stem(nameIn(subject))
  const file = files.find(({ path }) => foldName(stem(path)) === foldName(name))
  if (!file) {
    const remedy = didYouMean(
      name,
      files.map(({ path }) => stem(path)),
      'Save it there.',
    )
    return refuse(
      'unknown-name',
      `The book's "characters" folder has no "${name}". ${remedy}`,
      subject.at,
    )
  }
  try {
    return followRenames(rules, parseCharacter(file.text, file.path))
  } catch (error) {
    if (error instanceof UserError) refuse('example-failed', error.message, subject.at)
    throw error
  }
}

function expect(evaluation: Evaluation, line: Statement, subject: Expression): void {
  const fail = (found: string): never =>
    refuse(
      'example-failed',
      `"${line.text}" does not hold: ${found} Mend the example or the rule.`,
      line.at,
    )
  if (line.verb === 'expect' && !STATUSES.includes(subject.text)) {
    const formula = checked(evaluation.rules, subject, 'tick')
    if (holds(knownValue(evaluation, formula))) return
    fail(`it comes to ${traceFormula(formula, evaluation.root, subject.text).working ?? 'no'}.`)
  }
  const problems = findProblems(evaluation)
  const listed = problems
    .slice(0, 3)
    .map(({ message }) => ` ${message}`)
    .join('')
  if (line.verb === 'expect') {
    if (statusOf(problems) !== subject.text)
      fail(`the character is ${statusOf(problems)}.${listed}`)
  } else if (!problems.some((each) => foldName(each.subject) === foldName(nameIn(subject)))) {
    fail(listed ? `the problems are others.${listed}` : 'there is no problem.')
  }
}
