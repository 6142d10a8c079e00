import { type Diagnostic, diagnostic, type RulePosition } from '../../common/diagnostic'
import type { Choice, Rules } from '../../rules/model'
import { answerFor, isSameAnswer, optionsOf } from '../../engine/answers'
import { Evaluation } from '../../engine/evaluation'
import { applies } from '../../engine/member-value'
import { Unknown, formatValue } from '../../rules/values/value'
import { withAnswer } from '../answer'
import type { Character } from '../../engine/character'
import { newCharacter } from '../../engine/new-character'
import { generateCharacter } from './generate'
import { proveImpossible } from './prove'

const MOST_OPTIONS = 60
const MOST_EFFORT = 4_000_000

/**
 * Looks for a legal character for each option of each top-level choice. "Impossible" is an error
 * and is said only when proved; "none found" is a warning.
 */
export function checkBuildable(rules: Rules): Diagnostic[] {
  const [firstRule] = rules.members
  // A broken rule makes every character incomplete, and has its own error.
  if (!rules.buildsCharacters || !firstRule || rules.diagnostics.length > 0) return []
  const blank = newCharacter(rules)
  const found: Character[] = []
  const isSpent = rules.effort.allow(MOST_EFFORT)
  let hasGivenUp = false
  const search = (start: Character | undefined, who: string, at: RulePosition): Diagnostic[] => {
    if (hasGivenUp) return []
    if (isSpent()) {
      hasGivenUp = true
      const message = `The search for legal characters stopped before ${who}, because these rules take too long to try. Show that the rest can be built with examples.`
      return [diagnostic('warning', 'none-found', message, at)]
    }
    const { character, problems } = generateCharacter(rules, found.length, start)
    if (problems.length === 0) {
      found.push(character)
      return []
    }
    const proof = proveImpossible(rules, start ?? blank)
    if (proof) {
      const message = `No legal ${who} can be built: it is impossible. ${proof.reason} Ease one of these rules.`
      return [diagnostic('error', 'impossible', message, proof.at)]
    }
    const left = problems
      .slice(0, 3)
      .map(({ message, file, line }) => `${message} (${file}:${line})`)
    const message = `No legal ${who} was found, though one may exist. The nearest had these problems: ${left.join(' ')}`
    return [diagnostic('warning', 'none-found', message, problems[0] ?? at)]
  }

  const anyone = search(undefined, 'character', firstRule.at)
  if (anyone.length > 0) return anyone
  const { root } = new Evaluation(rules, blank)
  return rules.root.members.filter(isTopLevelChoice).flatMap((choice) => {
    const options = applies(root, choice) === true ? optionsOf(root, choice) : []
    if (options instanceof Unknown || options.length > MOST_OPTIONS) return []
    return options.flatMap((option) => {
      const answer = answerFor(option)
      if (found.some(({ answers }) => isSameAnswer(answers[choice.name], answer))) return []
      const start = withAnswer(blank, { place: root, member: choice }, answer)
      return search(start, `${formatValue(option)} (${choice.name})`, choice.at)
    })
  })
}

function isTopLevelChoice(member: Rules['members'][number]): member is Choice {
  if (member.kind !== 'choice' || member.verb !== 'choose' || member.inPlay) return false
  return typeof member.input !== 'string' && !member.input.reads.character
}
