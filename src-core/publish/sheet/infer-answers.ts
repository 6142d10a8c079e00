import { applyEdit } from '../../character/apply-edit'
import { deriveSheet } from '../../character/derive-sheet'
import type { Edit } from '../../character/edit'
import { facesOf } from '../../dice/die'
import type { Character } from '../../engine/character'
import type { Field, RollField, Sheet } from '../../character/sheet'
import type { Rules } from '../../rules/model'
import { everyField } from './fields'

/** A second pass lets each answer be weighed with the others in place. */
const PASSES = 2
const MOST_OPTIONS = 100
const MOST_TRIALS = 1000

/**
 * Answers the open choices and rolls so that `countFaults` is least. One whose answer makes no
 * difference stays open. Also gives the labels of those that it answered.
 */
export function inferAnswers(
  rules: Rules,
  start: Character,
  countFaults: (sheet: Sheet) => number,
): { character: Character; inferred: string[] } {
  const questionsOf = (character: Character): ReturnType<typeof everyField> =>
    everyField(deriveSheet(rules, character).steps).filter(({ field }) => isOpen(field))
  const questions = questionsOf(start)
  let character = start
  let trialsLeft = MOST_TRIALS
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { field } of questions) {
      const edits = possibleAnswers(field)
      if (edits.length > Math.min(MOST_OPTIONS, trialsLeft)) continue
      trialsLeft -= edits.length
      const trials = edits
        .map((edit) => applyEdit(rules, character, edit))
        .map((tried) => ({ tried, faults: countFaults(deriveSheet(rules, tried)) }))
        .toSorted((a, b) => a.faults - b.faults)
      const [best] = trials
      if (!best || best.faults === trials.at(-1)?.faults) continue
      if (pass === 0 || best.faults < countFaults(deriveSheet(rules, character))) {
        character = best.tried
      }
    }
  }
  const stillOpen = new Set(questionsOf(character).map(({ field }) => field.path))
  const answered = questions.filter(({ field }) => !stillOpen.has(field.path))
  return { character, inferred: answered.map(({ fullLabel }) => fullLabel) }
}

function isOpen(field: Field): boolean {
  if (field.kind === 'roll') return field.faces.length === 0
  return field.kind === 'answer' && field.input === 'choice' && field.required && !field.answered
}

function possibleAnswers(field: Field): Edit[] {
  const { path } = field
  if (field.kind === 'roll') return throwsOf(field).map((faces) => ({ type: 'roll', path, faces }))
  const options = field.kind === 'answer' ? field.options : []
  return options.map(({ answer }) => ({ type: 'answer', path, answer }))
}

/** One throw for each total, found by raising each die in turn from its lowest face to its highest. */
function throwsOf({ dice }: RollField): number[][] {
  if (dice.reduce((sum, { sides }) => sum + sides, 0) > MOST_OPTIONS + dice.length) return []
  const facesByDie = dice.map(facesOf)
  let latest = facesByDie.map(([lowest = 1]) => lowest)
  const climbs = facesByDie.flatMap((faces, die) => faces.slice(1).map((face) => ({ die, face })))
  return [latest, ...climbs.map(({ die, face }) => (latest = latest.with(die, face)))]
}
