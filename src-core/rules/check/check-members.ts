import { type Formula, allFormulas } from '../formula'
import { fault } from '../../syntax/mistake'
import { type Choice, type Member, type Rules, type Trait, report } from '../model'
import { isPlayState } from '../play-state'
import { checkFormula } from './check-formula'
import { describeType, itemOf } from './node'

/** Checks every formula, and then what holds between the formulas of one declaration. */
export function checkMembers(rules: Rules): void {
  for (const member of rules.members) {
    for (const formula of allFormulas(member)) checkFormula(rules, formula)
    if (member.kind === 'choice' && member.default) checkDefault(rules, member, member.default)
    if (member.kind === 'trait') checkPayments(rules, member)
    checkKeepsOutOfPlay(rules, member)
  }
}

export function checkDefault(
  rules: Rules,
  { input }: Pick<Choice, 'input'>,
  preset: Formula,
): void {
  const wanted = typeof input === 'string' ? { kind: input } : input.type && itemOf(input.type)
  const given = preset.type
  if (!wanted || !given || given.kind === 'none') return
  const fits =
    wanted.kind === 'row'
      ? given.kind === 'row' && given.scope.source === wanted.scope.source
      : given.kind === wanted.kind
  if (fits) return
  const message = `The default is ${describeType(given)}, but the answer is ${describeType(wanted)}. Make the default a possible answer.`
  preset.node = undefined
  preset.fault = fault('wrong-type', message, preset.expression.at)
  report(rules, preset.fault)
}

function checkPayments(rules: Rules, { payments }: Trait): void {
  for (const [index, { budget: formula, at }] of payments.entries()) {
    const { budget } = formula
    const twin = payments.slice(0, index).find((other) => other.budget.budget === budget)
    if (budget && twin && !twin.when) {
      const message = `Line ${twin.at.line} already pays with "${budget.name}". For a rising price, write one line: costing if dot > 3 then 2 else 1`
      report(rules, fault('duplicate-payment', message, at))
    }
  }
}

/** Creation rules may not read the state of play, or a wound could make a character illegal. */
function checkKeepsOutOfPlay(rules: Rules, member: Member): void {
  const isCreation =
    member.kind === 'check' ? member.verb === 'require' : !['let', 'track'].includes(member.kind)
  if (!isCreation || isPlayState(member)) return
  for (const { reads, expression } of allFormulas(member)) {
    if (!reads.track) continue
    const message = `Creation cannot read "${reads.track.name}", which changes in play. Read a rating or an answer instead.`
    report(rules, fault('track-in-creation', message, expression.at))
  }
}
