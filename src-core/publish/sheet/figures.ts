import { groupBy } from '../../common/group-by'
import { withAnswer } from '../../character/answer'
import type { Character } from '../../engine/character'
import type { Node } from '../../rules/check/node'
import { valueFormulas } from '../../rules/formula'
import type { Member, Rules } from '../../rules/model'
import { isSecret } from '../../rules/play-state'
import { answerFor, optionsOf } from '../../engine/answers'
import { Evaluation } from '../../engine/evaluation'
import { evaluatorOf } from '../../engine/evaluator'
import { Unknown, formatValue } from '../../rules/values/value'
import type { Scope } from '../../rules/scope'
import { showValue } from '../../rules/show-value'

const MOST_OPTIONS = 6

/** Each value that a formula may have, with the answers that give it. A constant has no answers. */
export type Figures = [text: string, answers: string[]][]

/**
 * What part of a formula comes to for any new character, given the members that it names. Gives
 * nothing when that depends on a rating, on the row, or on more than one short choice.
 */
export function figuresOf(
  rules: Rules,
  character: Character,
  { node, scope, named }: { node: Node; scope: Scope; named: Member[] },
): Figures | undefined {
  const sharedBy = (evaluation: Evaluation): string | undefined => {
    const values = evaluation.placesOf(scope).map((place) => evaluatorOf(node)(place))
    const [text, other] = new Set(values.map((value) => showValue(rules, value, node)))
    return other === undefined && !values.some((value) => value instanceof Unknown)
      ? text
      : undefined
  }
  const fresh = new Evaluation(rules, character)
  const [open, another] = new Set(named.flatMap(decisionsBehind))
  if (!open) {
    const text = sharedBy(fresh)
    return text === undefined ? undefined : [[text, []]]
  }
  if (another || open.kind !== 'choice' || open.scope !== rules.root) return undefined
  const options = optionsOf(fresh.root, open)
  if (options instanceof Unknown || options.length > MOST_OPTIONS) return undefined

  const cases = options.map((option) => {
    const chosen = withAnswer(character, { place: fresh.root, member: open }, answerFor(option))
    return { label: formatValue(option), text: sharedBy(new Evaluation(rules, chosen)) }
  })
  if (cases.length === 0 || cases.some(({ text }) => text === undefined)) return undefined
  const alike = [...groupBy(cases, ({ text }) => text ?? '')]
  return alike.map(([text, group]) => [
    text,
    alike.length > 1 ? group.map(({ label }) => label) : [],
  ])
}

/** The player's own decisions that a member depends on. Rulings and choices in play are not counted. */
function decisionsBehind(member: Member): Member[] {
  if (member.kind === 'choice') {
    return member.verb === 'ruling' || member.inPlay || isSecret(member) ? [] : [member]
  }
  if (member.kind !== 'let' || member.value.reads.dots || member.value.fault) return [member]
  return valueFormulas(member).flatMap(({ fault, reads }) =>
    fault ? [member] : [...reads.named].flatMap(decisionsBehind),
  )
}
