import { checkFormula, typeOf } from '../rules/check/check-formula'
import type { Node } from '../rules/check/node'
import { toNumber } from '../rules/exact'
import { Formula, type Wanted } from '../rules/formula'
import { Mistake, refuse } from '../rules/mistake'
import type { Member, Rules } from '../rules/model'
import { answerFor } from '../rules/run/answers'
import { Evaluation } from '../rules/run/evaluation'
import { evaluatorOf } from '../rules/run/evaluator'
import type { Place } from '../rules/run/place'
import { type Known, Unknown, isPlace } from '../rules/run/value'
import type { Expression, Statement } from '../rules/syntax/ast'
import { applyEdit } from './apply-edit'
import type { Edit } from './edit'
import type { Character } from './model'
import { slotAt } from './paths'

export function checked(
  rules: Rules,
  expression: Expression,
  wanted: Wanted,
  among?: Formula,
): Formula {
  const formula = new Formula(expression, {
    scope: rules.root,
    wanted,
    label: expression.text,
    among,
  })
  checkFormula(rules, formula)
  typeOf(formula)
  return formula
}

export function knownValue({ root }: Evaluation, formula: Formula): Known {
  const value = root.evaluate(formula)
  if (!(value instanceof Unknown)) return value
  if (value.fault) throw new Mistake(value.fault)
  const { text, at } = formula.expression
  return refuse(
    'example-failed',
    `"${text}" needs ${value.waitingFor}. Add a "given" line for it.`,
    at,
  )
}

/** `given X = …` answers a question, sets a roll's faces, clicks a rating or sets a track. */
export function given(
  rules: Rules,
  character: Character,
  { subjects, clauses }: Statement,
): Character {
  const [subject] = subjects
  if (!subject || !clauses['=']) throw new Error('"given" has both its sides')
  const evaluation = new Evaluation(rules, character)
  const { node, type } = checked(rules, subject, 'any')
  const rating = type?.kind === 'row' ? type.scope.rating : undefined
  const isSettable = node?.op === 'member' && node.member.kind !== 'let'
  const member = isSettable ? node.member : rating
  const place = node && placeOf(evaluation, isSettable ? node.of : node)
  const edit = member && place && editFor(place.enclosing(member.scope), member, clauses['='])
  if (edit) return applyEdit(rules, character, edit)
  const message = `"${subject.text}" is not something that a player sets. Give a question, a roll, a trait or a track.`
  return refuse('wrong-type', message, subject.at)
}

/** `add List(name, …)` adds an entry, and answers its questions and ratings in order. */
export function added(rules: Rules, character: Character, { subjects }: Statement): Character {
  const [subject, ...values] = subjects
  if (!subject) throw new Error('"add" names a list')
  const { node } = checked(rules, subject, 'any')
  const list = node?.op === 'rows' ? node.scope.list : undefined
  const holder =
    node?.op === 'rows' ? placeOf(new Evaluation(rules, character), node.from) : undefined
  if (!list || !holder)
    return refuse('wrong-type', `"${subject.text}" is no list. Name one.`, subject.at)
  const path = holder.enclosing(list.scope).pathOf(list)
  const questions = list.entries.members.filter(
    (member) => member.kind === 'choice' || (member.kind === 'trait' && member.role !== 'entry'),
  )

  return values.reduce(
    (current, value, index) => {
      const entry = slotAt(new Evaluation(rules, current), path, 'list')
        ?.place.rowsOf(list.entries)
        .at(-1)
      const question = questions[index]
      const edit = entry && question && editFor(entry, question, value)
      if (edit) return applyEdit(rules, current, edit)
      const names = questions.map(({ name }) => name).join(', ')
      return refuse('wrong-arguments', `An entry of "${list.name}" takes only: ${names}.`, value.at)
    },
    applyEdit(rules, character, { type: 'addEntry', path }),
  )
}

function placeOf({ root }: Evaluation, node: Node): Place | undefined {
  const value = evaluatorOf(node)(root)
  return isPlace(value) ? value : undefined
}

function editFor(place: Place, member: Member, expression: Expression): Edit | undefined {
  const { evaluation } = place
  const path = place.pathOf(member)
  const value = (wanted: Wanted, among?: Formula): Known =>
    knownValue(evaluation, checked(evaluation.rules, expression, wanted, among))
  switch (member.kind) {
    case 'choice': {
      const answer = value('any', typeof member.input === 'string' ? undefined : member.input)
      return { type: 'answer', path, answer: answer === null ? undefined : answerFor(answer) }
    }
    case 'roll':
      return {
        type: 'roll',
        path,
        faces: (value('list') as Known[]).map((face) => Number(answerFor(face))),
      }
    case 'trait':
      return { type: 'rate', path, rating: toNumber(value('number') as number) }
    case 'track':
      return { type: 'track', path, current: toNumber(value('number') as number) }
    default:
      return undefined
  }
}
