import { sameData } from './same-data'

/** Functions from plain data to plain data, through which a piece of work reads all else that it needs. */
type Lookups = Record<string, (question: never) => unknown>

interface Remembered<Made> {
  inputs: unknown
  answers: { name: string; question: unknown; answer: unknown }[]
  made: Made
}

/**
 * Remembers work across edits. The last result for `holder` is given again if `inputs` are alike and
 * each lookup that the work made has the same answer. It is kept for as long as `holder` lives.
 */
export function memoized<Inputs, Reads extends Lookups, Made>(
  work: (inputs: Inputs, lookups: Reads) => Made,
): (holder: object, inputs: Inputs, lookups: Reads) => Made {
  const remembered = new WeakMap<object, Remembered<Made>>()
  return (holder, inputs, lookups) => {
    const last = remembered.get(holder)
    const isCurrent =
      last &&
      sameData(last.inputs, inputs) &&
      last.answers.every(({ name, question, answer }) =>
        sameData(lookups[name]?.(question as never), answer),
      )
    if (isCurrent) return last.made
    const answers: Remembered<Made>['answers'] = []
    const recording: Lookups = {}
    for (const [name, lookUp] of Object.entries(lookups)) {
      recording[name] = (question) => {
        const answer = lookUp(question)
        answers.push({ name, question, answer })
        return answer
      }
    }
    const made = work(inputs, recording as Reads)
    remembered.set(holder, { inputs, answers, made })
    return made
  }
}
