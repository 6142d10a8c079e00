import { deriveSheet } from '../../character/derive-sheet'
import { type CharacterDifference, differences, factsOf } from '../../character/facts'
import type { Character } from '../../engine/character'
import type { Problem, Status } from '../../character/sheet'
import type { Rules } from '../../rules/model'
import { renamedPath } from '../../character/follow-renames'

export interface Impact {
  before: Status
  after: Status
  differences: CharacterDifference[]
  /** Those that she did not have before. */
  problems: Problem[]
}

/** What a change of the rules does to one character; nothing if it does nothing. */
export function impactOn(character: Character, before: Rules, after: Rules): Impact | undefined {
  const [was, is] = [deriveSheet(before, character), deriveSheet(after, character)]
  const known = new Set(was.problems.map(({ message }) => message))
  const problems = is.problems.filter(
    ({ message, severity }) => severity !== 'advice' && !known.has(message),
  )
  const facts = (rules: Rules): ReturnType<typeof factsOf> =>
    factsOf(rules, character).filter(({ source }) => source !== 'state')
  const changed = differences(
    facts(before).map((fact) => ({ ...fact, path: renamedPath(after, fact.path) })),
    facts(after),
  )
  const isUntouched = changed.length === 0 && problems.length === 0 && was.status === is.status
  return isUntouched
    ? undefined
    : { before: was.status, after: is.status, differences: changed, problems }
}
