import type { Answer } from './character'
import { foldName } from '../common/names'
import { scopeOf } from '../rules/check/node'
import { fromNumber, isExact, toNumber } from '../common/exact'
import type { Choice, Roll } from '../rules/model'
import { isPlayState } from '../rules/play-state'
import { literalIn } from '../rules/tables/cell-value'
import { type RowInstance, isRow } from './row-instance'
import { type KnownValue, Unknown, type Value, formatValue } from '../rules/values/value'

/** What the file holds for a question. Blank text is no answer. */
export function storedAnswer(place: RowInstance, choice: Choice): Answer | undefined {
  const { rulings, answers } = place.evaluation.stored
  const answer = (choice.verb === 'ruling' ? rulings : answers).get(place.foldedPathOf(choice))
  return typeof answer === 'string' && answer.trim() === '' ? undefined : answer
}

/** How a value is stored when it is the answer. */
export function answerFor(value: KnownValue): Answer {
  if (isRow(value)) return value.key
  if (isExact(value)) return toNumber(value)
  return typeof value === 'boolean' ? value : formatValue(value)
}

export function isSameAnswer(a: Answer | undefined, b: Answer | undefined): boolean {
  return a !== undefined && b !== undefined && foldName(String(a)) === foldName(String(b))
}

export function optionsOf(place: RowInstance, choice: Choice): KnownValue[] | Unknown {
  if (typeof choice.input === 'string') return []
  const scope = scopeOf(choice.input.type)
  const isFree = place.evaluation.isFreeForm && choice.verb === 'choose' && !isPlayState(choice)
  if (isFree && scope && place.sees(scope)) return place.rowsOf(scope)
  return (place.evaluate(choice.input) as KnownValue[] | Unknown | null) ?? []
}

export function choiceValue(place: RowInstance, choice: Choice): Value {
  const answer = storedAnswer(place, choice)
  if (answer !== undefined) {
    const value = interpret(place, choice, answer)
    return value ?? unanswered(place, choice)
  }
  if (!choice.secret && place.evaluation.setting.leavesOpen?.(place, choice))
    return unanswered(place, choice)
  if (choice.default) return place.evaluate(choice.default)
  return choice.namesEntry ? null : unanswered(place, choice)
}

/**
 * What a stored answer means, if anything. A row that is not on offer is still that row, so that
 * the sheet is whole and a GM can waive the problem.
 */
export function interpret(place: RowInstance, choice: Choice, answer: Answer): Value | undefined {
  const { input } = choice
  if (input === 'text') return String(answer)
  const literal = typeof answer === 'string' ? literalIn(answer) : answer
  const number = typeof literal === 'number' ? fromNumber(literal) : literal
  if (input === 'tick') return typeof literal === 'boolean' ? literal : undefined
  if (input === 'number') return isExact(number) ? number : undefined

  const options = optionsOf(place, choice)
  const scope = scopeOf(input.type)
  const key = scope?.table?.rowNamed(String(answer))?.key ?? answer
  const wanted = foldName(String(key))
  const fits = (option: KnownValue): boolean =>
    (isRow(option) ? option.folded : foldName(String(answerFor(option)))) === wanted
  const found =
    (options instanceof Unknown ? undefined : options.find(fits)) ??
    (scope && place.sees(scope) ? place.rowsOf(scope).find(fits) : undefined)
  if (found !== undefined) return found
  if (options instanceof Unknown && !(scope && place.sees(scope))) return options
  // Away from the party, a character is known only by the name that was stored.
  if (scope && !scope.parent) return null
  const isNumberList = input.type?.kind === 'list' && input.type.item.kind === 'number'
  return isNumberList && isExact(number) ? number : undefined
}

export function unanswered(place: RowInstance, question: Choice | Roll): Unknown {
  return new Unknown(place.labelOf(question), { place, member: question })
}
