import { lineKey, positionOf } from '../../common/diagnostic'
import type { Formula } from '../../rules/formula'
import type { Fault } from '../../syntax/mistake'
import { Unknown, type Value } from '../../rules/values/value'
import { traceMember } from '../explain/trace'
import type { Slot } from '../paths'
import type { Problem } from '../sheet'

/** A problem before its waiver and its step are looked up. */
export type Finding = Omit<Problem, 'waiver' | 'stepId'>

export function finding(
  severity: Problem['severity'],
  code: string,
  { place, member }: Slot,
  message: string,
): Finding {
  const path = place.pathOf(member)
  const subject = place.labelOf(member)
  const explain = (): ReturnType<Problem['explain']> => traceMember(place, member)
  return { ...member.at, key: `${code}:${path}`, code, severity, subject, message, path, explain }
}

/** A fault in the book. While it hides a check, the character cannot be called legal. */
export function brokenRule(fault: Fault, severity: Problem['severity']): Finding {
  const passage = { ...positionOf(fault), sectionId: fault.sectionId }
  const subject = lineKey(fault)
  return {
    ...passage,
    key: `broken-rule:${subject}`,
    code: 'broken-rule',
    severity,
    subject,
    message: `A rule of the book is broken, so what depends on it is not worked out. ${fault.message}`,
    explain: () => ({
      label: subject,
      value: 'unknown',
      working: fault.message,
      passage,
      parts: () => [],
    }),
  }
}

export function brokenAmong(
  values: (Value | undefined)[],
  severity: Problem['severity'] = 'incomplete',
): Finding[] {
  return values.flatMap((value) =>
    value instanceof Unknown && value.fault ? brokenRule(value.fault, severity) : [],
  )
}

/** Names the rulings that a limit depends on, since the GM may have meant another reading. */
export function rulingsNote(...formulas: (Formula | undefined)[]): string {
  const names = new Set(formulas.flatMap((each) => [...(each?.reads.rulings ?? [])]))
  if (names.size === 0) return ''
  return ` This follows the ruling ${[...names].map(({ name }) => `"${name}"`).join(' and ')}.`
}
