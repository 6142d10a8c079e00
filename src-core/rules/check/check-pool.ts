import { didYouMean, foldName } from '../../common/names'
import { typeOf } from './check-formula'
import type { CheckContext } from './context'
import { mismatch } from './convert'
import { NUMBER, itemOf } from './node'
import { Mistake, attempt, fault, refuse } from '../../syntax/mistake'
import { type Rules, report } from '../model'
import type { Statement } from '../../syntax/ast'
import { type VerbUnder, standsUnder } from '../../syntax/statements'
import type { Pool, PoolParts } from '../play-model'
import { Variables } from './variables'

/** A pool's checked parts. A broken pool breaks whatever throws it, with the same fault. */
export function checkPool(rules: Rules, pool: Pool, caller?: CheckContext): PoolParts {
  if (!pool.parts && !pool.fault) {
    // This is what a formula of the pool finds, if it leads back here.
    pool.fault = fault(
      'cycle',
      `"${pool.name}" depends on itself. Work it out from something else.`,
      pool.at,
    )
    attempt(
      () => {
        pool.parts = partsOf(pool, new Variables(rules, pool.name, caller))
        pool.fault = undefined
      },
      (found) => report(rules, (pool.fault = found)),
    )
  }
  if (pool.fault) throw new Mistake(pool.fault)
  if (!pool.parts) throw new Error('A pool with no fault has parts')
  return pool.parts
}

function partsOf({ name, statement, at }: Pool, variables: Variables): PoolParts {
  const lines = (verb: VerbUnder<'dice'>): Statement[] =>
    statement.children.filter((line) => line.verb === verb)
  const stray = statement.children.find(({ verb }) => !standsUnder(verb, 'dice'))
  if (stray) {
    refuse(
      'misplaced',
      'Only faces, ask, score, let and compare lines can stand under "dice".',
      stray.at,
    )
  }
  const [size, face] = [{ type: NUMBER }, { type: NUMBER }]
  const limited = lines('ask').find(
    ({ clauses }) => clauses.as && (clauses.from ?? clauses['up to']),
  )
  if (limited) {
    refuse(
      'misplaced',
      'Nobody types the answer of a pool, so it has no limits. Leave them out.',
      limited.at,
    )
  }
  const asks = lines('ask').map((line) => variables.ask(line))
  const [listed] = lines('faces').flatMap(({ subjects }) => subjects)
  if (!listed || lines('score').length === 0) {
    return refuse(
      'syntax',
      `"${name}" needs a line such as "faces 1 to 6", and one such as "score Total = face".`,
      at,
    )
  }
  const faces = variables.formula(listed, 'list')
  if (faces.node && itemOf(faces.node.type).kind !== 'number')
    mismatch(faces.node, 'a list of numbers')
  const fewest = variables.clausesOf(statement)('starting at', 'number')

  return variables.withWord('size', size, () => {
    // All the scores are checked before any is named, so that one die's score cannot read a total.
    const scores = variables
      .withWord('face', face, () =>
        lines('score').map((line) => ({ line, value: variables.clausesOf(line)('=', 'number') })),
      )
      .flatMap(({ line, value }) =>
        value ? { local: variables.declare(line, NUMBER), value } : [],
      )
    const outcomes = lines('let').flatMap((line) => {
      const value = variables.clausesOf(line)('=', 'any')
      return value ? { local: variables.declare(line, typeOf(value)), value } : []
    })
    const names = scores.map(({ local }) => local.name ?? '')
    const compare = lines('compare')
      .flatMap(({ subjects }) => subjects)
      .map(({ text, at }) => {
        const index = names.findIndex((each) => foldName(each) === foldName(text))
        const remedy = didYouMean(text, names, `Its scores are ${names.join(', ')}.`)
        return index >= 0
          ? index
          : refuse('unknown-name', `"${name}" has no score "${text}". ${remedy}`, at)
      })
    return {
      faces,
      fewest,
      size,
      face,
      asks,
      scores,
      outcomes,
      compare: compare.length > 0 ? compare : [0],
    }
  })
}
