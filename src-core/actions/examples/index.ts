import type { SourceFile } from '../../book/model'
import { type Diagnostic, type Position, diagnostic } from '../../common/diagnostic'
import { addEntry } from '../changes'
import { ownerOf } from '../play-table'
import { mismatch } from '../../rules/check/convert'
import { refuseMisplaced } from '../../rules/declare/declare-blocks'
import { Mistake, attempt, refuse } from '../../syntax/mistake'
import { type Rules, lostFrom } from '../../rules/model'
import { checkAdd } from '../../rules/actions/check-changes'
import { isRow } from '../../engine/row-instance'
import type { Expression, Statement } from '../../syntax/ast'
import { standsUnder } from '../../syntax/statements'
import { numberOr } from '../../character/payment/dot-moves'
import { buildQuickForm, quickFormNamed } from '../quick'
import { doAction } from './do-action'
import { checkExpectation } from './expectations'
import { ExampleRun } from './example-run'
import { baseOf } from '../../book/layers'

export interface ExampleResults {
  passed: number
  failed: number
  /** Where those that passed stand. */
  passing: Position[]
  /** One for each example that failed, at the line where it did, and one for each broken `quick` block. */
  diagnostics: Diagnostic[]
}

/** Runs the book's `example` blocks. `characters` are the files that they may start from. */
export function runExamples(rules: Rules, characters: SourceFile[]): ExampleResults {
  // An example's mistakes are its own failure, and must not count against the compiled rules.
  const scratch = { ...rules, diagnostics: [] }
  const failureOf = (work: () => unknown): Diagnostic[] =>
    attempt<Diagnostic[]>(
      () => {
        work()
        return []
      },
      (fault) => [diagnostic('error', fault.code, fault.message, fault)],
    )
  const outcomes = rules.examples.map((statement) =>
    failureOf(() => runExample(scratch, statement, characters)),
  )
  // A base's example that house rules contradict is out of date, not wrong.
  const failures = rules.examples.flatMap(({ at }, index) =>
    baseOf(rules.book.layers?.bases, at.file) ? [] : (outcomes[index] ?? []),
  )
  const brokenForms = rules.quickForms.flatMap((form) =>
    failureOf(() => buildQuickForm(scratch, form)),
  )
  return {
    passed: outcomes.filter((faults) => faults.length === 0).length,
    failed: failures.length,
    passing: rules.examples.flatMap(({ at }, index) => (outcomes[index]?.length === 0 ? at : [])),
    diagnostics: [...failures, ...brokenForms],
  }
}

function runExample(rules: Rules, statement: Statement, files: SourceFile[]): void {
  const lost = lostFrom(rules, statement)
  if (lost) throw new Mistake(lost.fault)
  const expects = ({ verb, children }: Statement): boolean =>
    verb.startsWith('expect') || children.some(expects)
  if (!expects(statement)) {
    refuse(
      'empty-example',
      'This example checks nothing. Indent an "expect" line under it.',
      statement.at,
    )
  }
  takeLines(new ExampleRun(rules, files), statement)
}

function takeLines(example: ExampleRun, block: Statement): void {
  for (const [index, line] of block.children.entries()) {
    const [subject] = line.subjects
    if (!subject) return refuseMisplaced(line, block)
    takeLine(example, line, subject, block)
    const { refusal } = example.last
    if (
      line.verb === 'do' &&
      refusal !== undefined &&
      block.children[index + 1]?.subjects[0]?.text !== 'refused'
    ) {
      refuse(
        'example-failed',
        `The action is refused: ${refusal} If it should be, follow it with "expect refused".`,
        line.at,
      )
    }
  }
}

function takeLine(
  example: ExampleRun,
  line: Statement,
  subject: Expression,
  block: Statement,
): void {
  const { rules, variables } = example
  if (!standsUnder(line.verb, 'example')) return refuseMisplaced(line, block)
  switch (line.verb) {
    case 'given':
      return example.give(line)
    case 'given character':
      return example.seat(
        subject.kind === 'text'
          ? example.open(subject)
          : buildQuickForm(rules, quickFormNamed(rules, subject)),
        line,
      )
    case 'given dice':
      return void example.dice.push(
        [example.valueOf(subject, 'list')].flat().map((face) => numberOr(face, NaN)),
      )
    case 'add':
      return example.withoutQuestions(line.at, (replay) =>
        addEntry(replay, example.frame, {
          kind: 'add',
          at: line.at,
          ...checkAdd(variables, subject),
        }),
      )
    case 'do':
      return doAction(example, line, subject)
    case 'as': {
      const formula = variables.formula(subject, 'any')
      const who = example.value(formula)
      if ((!isRow(who) || who.parent) && formula.node) mismatch(formula.node, 'a character')
      const { frame } = example
      example.frame = { ...frame, reader: isRow(who) ? ownerOf(who) : frame.reader }
      takeLines(example, line)
      example.frame = frame
      return
    }
    case 'expect':
    case 'expect problem':
    case 'expect said':
      return checkExpectation(example, line, subject)
  }
}
