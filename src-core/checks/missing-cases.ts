import { inEveryCase } from '../character/generate/cases'
import { uniqueBy } from '../common/group-by'
import { newCharacter } from '../engine/new-character'
import { diagnostic, lineKey, type Diagnostic } from '../common/diagnostic'
import type { Node } from '../rules/check/node'
import { operandsOf } from '../rules/check/operands'
import { type Formula, allFormulas } from '../rules/formula'
import type { Member, Rules } from '../rules/model'
import { spanOf } from '../engine/ranges/range'
import { rangeOf } from '../engine/ranges/ranges'
import { Evaluation } from '../engine/evaluation'
import { applies } from '../engine/member-value'
import { Unknown } from '../rules/values/value'

const WIDEST_RANGE = 1000

/** Look-ups that find nothing for some answer that a player may give, or some rating that she may reach. */
export function missingCases(rules: Rules): Diagnostic[] {
  const found: Diagnostic[] = []
  const blank = new Evaluation(rules, newCharacter(rules), {
    leavesOpen: (_, { verb }) => verb !== 'ruling',
  })
  for (const member of rules.members.filter(({ scope }) => !scope.inPlay)) {
    for (const formula of allFormulas(member).filter(
      ({ node, reads }) => node && reads.character && !reads.dot && mayMiss(node),
    )) {
      found.push(...unreachedRungs(blank, member, formula))
      if (formula.reads.dots) continue
      inEveryCase(rules, blank.character, (evaluation) => {
        const outcomes = failuresIn(evaluation, member, formula)
        for (const failure of outcomes.failures) found.push(failure)
        return outcomes.isDecided
      })
    }
  }
  return uniqueBy(found, lineKey)
}

function mayMiss(node: Node): boolean {
  const hasGaps = node.op === 'present' && node.of.op === 'cell' && node.of.values.includes(null)
  return hasGaps || node.op === 'lookup' || isSearch(node) || operandsOf(node).some(mayMiss)
}

function isSearch(node: Node): boolean {
  return node.op === 'call' && node.function.name === 'first' && node.items[0]?.op === 'where'
}

function failuresIn(
  evaluation: Evaluation,
  member: Member,
  formula: Formula,
): { failures: Diagnostic[]; isDecided: boolean } {
  const answers = Object.entries(evaluation.character.answers).map(
    ([path, answer]) => `${path} is ${String(answer)}`,
  )
  const when = answers.length > 0 ? `When ${answers.join(' and ')}: ` : ''
  const payment =
    member.kind === 'trait'
      ? member.payments.find((each) => each.price === formula || each.cap === formula)
      : undefined
  const values = evaluation.placesOf(member.scope).flatMap((place) => {
    const applying = [
      formula === member.when || applies(place, member),
      applies(place, payment ?? {}),
    ]
    const open = applying.find((each) => each instanceof Unknown)
    return applying.includes(false) ? [] : [open ?? place.evaluate(formula)]
  })
  const failures = values.flatMap((value) => {
    const fault = value instanceof Unknown ? value.fault : undefined
    if (fault?.code.startsWith('missing-'))
      return diagnostic('warning', 'missing-case', when + fault.message, fault)
    if (value !== null || member.kind !== 'let' || !formula.node || !isSearch(formula.node))
      return []
    const message = `${when}no row is found for "${member.name}". Add that row, or end the line with a "when" that rules the case out.`
    return diagnostic('warning', 'missing-case', message, member.at)
  })
  // A question that cannot be enumerated, such as a number to type, leaves nothing more to try.
  const canBranch = (value: unknown): boolean => {
    const question = value instanceof Unknown ? value.question?.member : undefined
    return (
      question?.kind === 'choice' &&
      !['text', 'number'].includes(question.input as string) &&
      !question.scope.inList
    )
  }
  return { failures, isDecided: !values.some(canBranch) }
}

/** Only for a look-up that no `if` or `when` guards. */
function unreachedRungs(blank: Evaluation, member: Member, formula: Formula): Diagnostic[] {
  const unguarded = (node: Node): Node[] =>
    ['if', 'where', 'each'].includes(node.op) ||
    (node.op === 'binary' && ['and', 'or'].includes(node.operator))
      ? []
      : [node, ...operandsOf(node).flatMap(unguarded)]
  const nodes = formula.node && !member.when ? unguarded(formula.node) : []
  return nodes.flatMap((node) => {
    const table = node.op === 'lookup' ? node.scope.table : undefined
    const key = node.op === 'lookup' && node.key.op === 'present' ? node.key.of : undefined
    // The range of a formula may be wider than its values, but a trait takes every rating in its own.
    if (
      !table?.numbered ||
      key?.op !== 'member' ||
      key.member.kind !== 'trait' ||
      key.member.payments.length === 0
    )
      return []
    return blank
      .placesOf(member.scope)
      .slice(0, 1)
      .flatMap((place) => {
        const { low, high } = spanOf(rangeOf(key, place))
        const ratings =
          high - low <= WIDEST_RANGE
            ? Array.from({ length: high - low + 1 }, (_, step) => low + step)
            : []
        const missed = ratings.find((rating) => table.rowsAt(rating).length === 0)
        const message = `"${key.written.text}" can be ${missed}, but "${table.name}" has no row for that. Add one, or widen a range, as in "5+".`
        return missed === undefined
          ? []
          : diagnostic('warning', 'missing-case', message, node.written.at)
      })
  })
}
