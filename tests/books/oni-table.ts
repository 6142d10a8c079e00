import path from 'node:path'
import { compileBook } from '@core/compile/compile-book'
import { runExamples } from '@core/actions/examples'
import { parseCharacter } from '@core/character/file-format'
import { newQuickCharacter } from '@core/actions/quick'
import { actionsFor, perform } from '@core/actions/perform'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { player } from '../game'

export const bundled = (id) => path.join(import.meta.dirname, '../../rules-data', id)

export async function open(folder) {
  const source = await readBook(folder)
  const book = compileBook(source)
  const rules = compileRules(book)
  const examples = runExamples(rules, source.characters)
  const diagnostics = [...book.diagnostics, ...rules.diagnostics, ...examples.diagnostics]
  return { source, book, rules, examples, diagnostics }
}

/** Seats ready characters and quick kinds by name, all under the same rulings. */
export function party({ source, rules }, names, rulings = {}) {
  const members = Object.fromEntries(
    names.map((name) => {
      const file = source.characters.find((each) => each.path.includes(name))
      const character = file ? parseCharacter(file.text, name) : newQuickCharacter(rules, name)
      return [name, player(rules, { ...character, rulings })]
    }),
  )
  const seats = () => names.map((id) => ({ id, character: members[id].character }))
  let attempts = 0

  /**
   * Replies are named by their question's label, and a list of them serves a repeated question.
   * Other questions take their defaults. A roll is its faces, or how many dice succeed.
   */
  function act(actorId, name, replies = {}) {
    const attempt = { name, actorId, token: `t${++attempts}`, replies: [] }
    const questions = []
    for (;;) {
      const progress = perform(rules, seats(), attempt)
      const { state, question, happenings } = progress
      if (state === 'failed' || question?.error)
        throw new Error(question?.error ?? progress.message)
      if (state === 'done')
        for (const seat of progress.seats) members[seat.id].character = seat.character
      if (state === 'done' || question.kind === 'refusal') {
        const said = happenings.flatMap((each) => (each.kind === 'say' ? each.text : [])).join(' ')
        const asked = Object.fromEntries(questions.map((each) => [each.label, each]))
        return { said, asked, refusal: question?.message }
      }
      const turn = questions.filter(({ label }) => label === question.label).length
      questions.push(question)
      attempt.replies.push(replyTo(question, replies, turn))
    }
  }

  return {
    ...members,
    act,
    press: (name, replies = {}) => act(undefined, name, replies),
    offers: (id) => actionsFor(rules, seats(), id).map(({ name }) => name),
    set(id, tracks) {
      for (const [path, current] of Object.entries(tracks))
        members[id].edit({ type: 'track', path, current })
    },
  }
}

function replyTo(question, replies, turn) {
  if (question.kind === 'edit') return { edits: replies.edits(question.path) }
  const given = replies[question.label]
  if (question.kind !== 'roll') return { answer: Array.isArray(given) ? given[turn] : given }
  if (given === undefined) throw new Error(`${question.label} was rolled, but not expected.`)
  if (Array.isArray(given)) return { faces: given }
  return { faces: question.preview(0).dice.map((_, index) => (index < given ? 7 : 2)) }
}

export const diceIn = (question) => question.preview(0).dice.length
export const percentOf = (question) => (question.preview(0).hoped.chance * 100).toFixed(4)
