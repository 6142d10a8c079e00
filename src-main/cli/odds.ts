import { poolChance } from '@core/actions/pool-chance'
import { UserError } from '@core/common/user-error'
import { readRules } from '../files/read-rules'
import { warnOfErrors } from './book-errors'
import { locateBook } from './inputs'
import { EXIT, print, printJson, type ExitCode } from './terminal'

export async function run(
  typed: string,
  { pool, need, json }: { pool: string; need: string; json?: boolean },
): Promise<ExitCode> {
  if (!/^\d{1,9}$/.test(pool))
    throw new UserError(`--pool is "${pool}". Give a whole number of dice.`)
  if (!/^-?\d{1,9}$/.test(need)) throw new UserError(`--need is "${need}". Give a whole number.`)
  const location = await locateBook(typed)
  const rules = await readRules(location)
  const chance = poolChance(rules, Number(pool), Number(need))
  if (json) printJson({ chance })
  else
    print([
      `${pool} dice score at least ${need} in ${Number((chance * 100).toPrecision(6))}% of rolls.`,
    ])
  return warnOfErrors(rules, location) ? EXIT.faulty : EXIT.fine
}
