import { foldName } from '../../common/names'
import { refuse } from '../../syntax/mistake'
import { holds } from '../../rules/values/value'
import { type Expression, type Statement, nameIn } from '../../syntax/ast'
import { traceFormula, valueText } from '../../character/explain/trace'
import { findPlayProblems, findProblems, statusOf } from '../../character/problems/find-problems'
import type { ExampleRun } from './example-run'
import { evaluatorOf } from '../../engine/evaluator'

const STATUSES = ['legal', 'incomplete', 'illegal']

export function checkExpectation(example: ExampleRun, line: Statement, subject: Expression): void {
  const fail = (found: string): never =>
    refuse(
      'example-failed',
      `"${line.text}" does not hold: ${found} Mend the example or the rule.`,
      line.at,
    )
  const wanted = foldName(nameIn(subject))
  if (line.verb === 'expect said') {
    const said = example.last.happenings.flatMap((each) =>
      each.kind === 'say' ? each.text : each.kind === 'roll' ? each.result : [],
    )
    if (!said.some((text) => foldName(text).includes(wanted)))
      fail(said.length > 0 ? `it said "${said.join(' ')}".` : 'nothing was said.')
    return
  }
  if (line.verb === 'expect' && subject.text === 'refused') {
    if (example.last.refusal === undefined) fail('the action went through.')
    return
  }
  if (line.verb === 'expect' && !STATUSES.includes(subject.text)) {
    const formula = example.variables.formula(subject, 'tick')
    if (holds(example.value(formula))) return
    const read = traceFormula(formula, example.place, subject.text)
      .parts()
      .map(({ label, value }) => `${label} is ${value}`)
    const { node } = formula
    const left =
      node?.op === 'binary' && node.operator !== 'and'
        ? `${node.left.written.text} is ${valueText(example.place, evaluatorOf(node.left)(example.place))}`
        : undefined
    fail(`${[...new Set([left ?? [], read].flat())].slice(0, 6).join(', ') || 'it is no'}.`)
  }

  const { evaluation } = example.place
  const problems = findProblems(evaluation)
  const listed = problems
    .slice(0, 3)
    .map(({ message }) => ` ${message}`)
    .join('')
  if (line.verb === 'expect') {
    if (statusOf(problems) !== subject.text)
      fail(`the character is ${statusOf(problems)}.${listed}`)
  } else if (
    ![...problems, ...findPlayProblems(evaluation)].some(
      (each) => foldName(each.subject) === wanted,
    )
  ) {
    fail(listed ? `the problems are others.${listed}` : 'there is no problem.')
  }
}
