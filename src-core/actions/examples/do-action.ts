import type { Question, Reply } from '../model'
import { perform } from '../perform'
import { PlayTable } from '../play-table'
import { refuse } from '../../syntax/mistake'
import { splitCall, procedureNamed } from '../../rules/actions/check-steps'
import { answerFor } from '../../engine/answers'
import type { Expression, Statement } from '../../syntax/ast'
import type { ExampleRun } from './example-run'

/** `do Action(…)`: the arguments answer the questions as they come, and `given dice` the rolls. */
export function doAction(example: ExampleRun, { at }: Statement, subject: Expression): void {
  const { rules } = example
  const { of, items } = splitCall(subject)
  const { name, kind } = procedureNamed(rules, of)
  const answers = [...items]
  const fail = (message: string): never => refuse('example-failed', message, at)

  const replyTo = (question: Question): Reply | undefined => {
    switch (question.kind) {
      case 'ask': {
        const item = answers.shift()
        if (!item)
          return question.hasDefault
            ? {}
            : fail(`"${name}" asks for ${question.label}. Add it to the arguments.`)
        // A name on offer needs no look-up, and may be a row of several tables.
        const option = question.options.find(
          ({ label }) => label.toLowerCase() === item.text.toLowerCase(),
        )
        const value = option ? option.answer : example.valueOf(item, 'any')
        return value === null ? {} : { answer: answerFor(value) }
      }
      case 'roll': {
        const faces = example.dice.shift()
        if (faces) return { faces }
        const count = question.preview(0).dice.length
        return fail(
          `"${name}" rolls ${count} dice for ${question.label}. Add a "given dice" line above.`,
        )
      }
      case 'edit':
        return { edits: [] }
      case 'refusal':
        return undefined
      case 'value':
        return fail(`"${name}" needs ${question.label}. Add a "given" line for it.`)
    }
  }

  const actorId = kind === 'action' ? example.frame.reader : undefined
  const attempt = { name, actorId, token: example.newToken(), replies: [] }
  const progress = perform(rules, example.table.seats, attempt, replyTo)
  const { happenings } = progress
  if (progress.state === 'done') {
    if (answers[0]) fail(`"${name}" did not ask for "${answers[0].text}". Leave it out.`)
    example.table = new PlayTable(rules, progress.seats)
    example.last = { happenings }
    return
  }
  const stop = progress.state === 'failed' ? progress : progress.question
  if ('message' in stop) example.last = { happenings, refusal: stop.message }
  else fail(`${stop.label}: ${stop.error}`)
}
